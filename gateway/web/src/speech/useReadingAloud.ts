import { useEffect, useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { Problem } from "../api/problem";
import { byId, useModels, useStage } from "../api/queries";
import type { Interview } from "../api/types";
import { t } from "../lib/language";
import { stored } from "../lib/storage";

export const readsAloud = stored("reads-aloud", false);

const VOICES_WAIT_MS = 1500;

let reading = new AbortController();

export const stopReading = () => reading.abort();

/**
 * Reads the interviewer's latest words with the speech model, or else the browser's voice, and returns what went wrong,
 * if anything. Their `place` in the conversation tells the same words said twice apart.
 */
export function useReadingAloud({ id, language }: Interview, text: string, place: number, wanted: boolean): unknown {
  const hasModel = useStage("SPEECH")?.has_model;
  const ready = !useModels().isPending && wanted;
  const [trouble, setTrouble] = useState<unknown>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the place stands for the words
  useEffect(() => {
    setTrouble(null);
    if (!ready) return;
    const controller = new AbortController();
    const { signal } = controller;
    reading = controller;
    const inOwnVoice = () => speakLocally(text, language, signal);
    (hasModel ? play(id, signal).catch(inOwnVoice) : inOwnVoice()).catch(setTrouble);
    return () => controller.abort();
  }, [id, language, place, ready, hasModel]);
  return trouble;
}

async function play(interviewId: string, signal: AbortSignal): Promise<void> {
  const options = { ...byId(interviewId), parseAs: "blob", signal } as const;
  const audio = new Audio(URL.createObjectURL(await reply(api.GET("/v1/interviews/{id}/transcript/speech", options))));
  signal.addEventListener("abort", () => {
    audio.pause();
    URL.revokeObjectURL(audio.src);
  });
  await audio.play();
}

/** Only a voice on this device will do: the others send the question, which quotes the resume, to the browser's maker. */
async function speakLocally(text: string, language: string, signal: AbortSignal): Promise<void> {
  const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;
  if (synthesis?.getVoices().length === 0) {
    await new Promise((resolve) => {
      synthesis.onvoiceschanged = resolve;
      setTimeout(resolve, VOICES_WAIT_MS);
    });
  }
  if (signal.aborted) return;
  const voices =
    synthesis?.getVoices().filter(({ lang, localService }) => localService && lang.startsWith(language)) ?? [];
  const voice = voices.find((voice) => voice.default) ?? voices.find(({ lang }) => /US|CN/.test(lang)) ?? voices[0];
  if (!voice) {
    throw new Problem(
      "NO_VOICE",
      t(
        "This device has no voice for the interview's language. Add one in its speech settings, or ask an admin for a speech model.",
        "这台设备没有对应语言的朗读语音。请在系统的语音设置中添加，或请管理员配置语音模型。",
      ),
    );
  }
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  signal.addEventListener("abort", () => synthesis.cancel());
}
