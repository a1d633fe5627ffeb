import { type Signal, useSignal } from "@preact/signals";
import { Mic } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { own } from "../api/session";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Failure, Notice } from "../ui/status";
import { microphoneId, openMicrophone } from "./microphone";

const CLEAR_LEVEL = 0.45;

/** Stands between the Speak button and the microphone: no audio goes to an outside provider that was not accepted. */
export function useMicrophoneCheck(record: () => void) {
  const accepted = own("accepted-recognizer", "");
  const [showing, setShowing] = useState(false);
  const ask = useAction({
    mutationFn: (_: { always: boolean }) => reply(api.GET("/v1/transcriptions/provider")),
    onSuccess({ external, provider }, { always }) {
      if (always || (external && provider !== accepted.value)) setShowing(true);
      else record();
    },
  });
  return {
    recognizer: showing ? ask.data : undefined,
    waiting: ask.isPending,
    error: ask.error,
    begin: () => ask.mutate({ always: false }),
    open: () => ask.mutate({ always: true }),
    close: () => setShowing(false),
    accept() {
      accepted.value = ask.data?.provider ?? "";
      setShowing(false);
      record();
    },
  };
}

export function MicrophoneCheck({ check }: { check: ReturnType<typeof useMicrophoneCheck> }) {
  if (!check.recognizer) return null;
  const { external, provider } = check.recognizer;
  const name = provider === "iflytek" ? t("iFlytek", "科大讯飞") : provider;
  return (
    <Dialog title={t("Check your microphone", "检查麦克风")} onClose={check.close}>
      <SoundCheck key={microphoneId.value} />
      <Notice tone={external ? "warn" : "info"}>
        {external
          ? t(
              `Once you start, your voice is sent to ${name} to be turned into text. This check sends nothing.`,
              `开始作答后，你的语音会发送给${name}进行识别。本次检查不会发送任何内容。`,
            )
          : t(
              "Your voice is turned into text on this Greenroom, and is never stored.",
              "语音在本站识别为文字，不会被保存。",
            )}
      </Notice>
      <div class="row end">
        <Button look="primary" icon={Mic} onClick={check.accept}>
          {t("Start speaking", "开始作答")}
        </Button>
      </div>
    </Dialog>
  );
}

function SoundCheck() {
  const level = useSignal(0);
  const [clear, setClear] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const [devices, setDevices] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => {
    const opening = openMicrophone({
      onAudio(_pcm, now) {
        level.value = now;
        if (now > CLEAR_LEVEL) setClear(true);
      },
    });
    opening.then(async () => setDevices(await navigator.mediaDevices.enumerateDevices()), setError);
    return () => void opening.then((microphone) => microphone.close(), setError);
  }, [level]);

  if (error) return <Failure error={error} />;
  const microphones = devices.filter(({ kind }) => kind === "audioinput");
  return (
    <>
      {microphones.length > 1 && (
        <Select
          label={t("Microphone", "麦克风")}
          value={microphoneId.value}
          onValue={(id) => (microphoneId.value = id)}
          options={microphones.map(({ deviceId, label }) => [deviceId, label])}
        />
      )}
      <div class="row">
        <LevelMeter level={level} />
        <p role="status">
          {clear ? t("You are coming through clearly.", "声音很清楚。") : t("Say a few words.", "请说几句话。")}
        </p>
      </div>
    </>
  );
}

export function LevelMeter({ level }: { level: Signal<number> }) {
  return (
    <span class="bar level" aria-hidden="true">
      <span style={{ width: `${level.value * 100}%` }} />
    </span>
  );
}
