import { signal } from "@preact/signals";
import { Problem } from "../api/problem";
import { appended, type Draft } from "../drafts/drafts";
import { t } from "../lib/language";
import type { Stored } from "../lib/storage";
import { combined, deliveryOf } from "./delivery";
import { type Microphone, openMicrophone } from "./microphone";
import { type Link, Transcription } from "./transcription";
import { stopReading } from "./useReadingAloud";

const SOUND_LEVEL = 0.15;
const SILENT_FRAMES = 50;

const warnBeforeLeaving = (event: Event) => event.preventDefault();

/** Speech into a draft. Each caption is saved as it arrives, so a refresh keeps all that was shown. */
export class Dictation {
  readonly phase = signal<"off" | "starting" | "listening" | "finishing" | "stalled">("off");
  readonly link = signal<{ state: Link; progress?: number }>({ state: "connecting" });
  readonly level = signal(0);
  readonly hearsNothing = signal(false);
  /** The end of the draft that may still change. */
  readonly changing = signal("");
  readonly problem = signal<unknown>(null);
  private left = false;
  private microphone: Microphone | undefined;
  private transcription: Transcription | undefined;

  constructor(
    private readonly draft: Stored<Draft>,
    private readonly about: { language: string; interview_id: string },
  ) {}

  async start(): Promise<void> {
    if (this.phase.value !== "off") return;
    this.phase.value = "starting";
    this.problem.value = null;
    this.link.value = { state: "connecting" };
    stopReading();
    let frames = 0;
    let loudest = 0;
    try {
      const microphone = await openMicrophone({
        onAudio: (pcm, level) => {
          this.transcription?.hear(pcm);
          this.level.value = level;
          loudest = Math.max(loudest, level);
          this.hearsNothing.value = ++frames > SILENT_FRAMES && loudest < SOUND_LEVEL;
        },
        onUnplugged: () => {
          const detail = t(
            "The microphone was disconnected. What you said is kept.",
            "麦克风已断开，已说的内容都还在。",
          );
          this.problem.value = new Problem("DEVICE_UNAVAILABLE", detail);
          void this.stop();
        },
      });
      if (this.phase.peek() !== "starting") return await microphone.close();
      this.microphone = microphone;
      this.transcription = this.transcribe(microphone.sampleRate);
      this.phase.value = "listening";
      addEventListener("beforeunload", warnBeforeLeaving);
    } catch (error) {
      this.problem.value = error;
      this.phase.value = "off";
    }
  }

  /** Closes the microphone. The last words still reach the draft, even if the page has moved on. */
  async stop(): Promise<void> {
    if (this.phase.value === "starting") this.phase.value = "off";
    if (this.phase.value !== "listening") return;
    this.phase.value = "finishing";
    await this.closeMicrophone();
    this.transcription?.finish();
  }

  /** For when its page goes, after which nobody could ask it to try again. */
  leave(): void {
    this.left = true;
    if (this.phase.value === "stalled") this.end();
    else void this.stop();
  }

  /** Tries again to recognise the audio that is still held. */
  resume(): void {
    this.problem.value = null;
    this.phase.value = "finishing";
    this.transcription?.resume();
  }

  /** Keeps the text so far, and waits for no more. */
  end(): void {
    this.transcription?.hangUp();
    this.transcription = undefined;
    this.changing.value = "";
    if (this.phase.value === "stalled") this.problem.value = null;
    this.phase.value = "off";
    removeEventListener("beforeunload", warnBeforeLeaving);
  }

  private async closeMicrophone(): Promise<void> {
    const microphone = this.microphone;
    this.microphone = undefined;
    await microphone?.close();
    this.hearsNothing.value = false;
  }

  private transcribe(sample_rate: number): Transcription {
    let before = this.draft.value;
    const earlier = deliveryOf(before);
    const spokenEarlier = (earlier && before.spoken) || "";
    let written = before.text;
    let spoken = "";
    let alreadyKept = 0;
    return new Transcription(
      { ...this.about, sample_rate },
      {
        onLink: (state, progress) => (this.link.value = { state, progress }),
        onHeard: ({ settled, changing, delivery }) => {
          if (this.draft.value.text !== written || this.draft.value.requestId) {
            // Another tab has edited or sent the draft: its text stands, and only later words are added.
            before = this.draft.value;
            alreadyKept = spoken.length;
            if (before.requestId) return;
          }
          spoken = settled + changing;
          written = appended(before.text, spoken.slice(alreadyKept));
          this.draft.value = {
            text: written,
            delivery: combined(earlier, delivery),
            spoken: appended(spokenEarlier, spoken),
            requestId: "",
          };
          this.changing.value = changing;
        },
        onEnd: (problem) => {
          void this.closeMicrophone();
          if (problem && problem.reason !== "SPEECH_TOO_LONG" && !this.left) this.phase.value = "stalled";
          else this.end();
          if (problem) this.problem.value = problem;
        },
      },
    );
  }
}
