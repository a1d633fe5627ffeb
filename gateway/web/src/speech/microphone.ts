import { unreachable } from "../api/problem";
import { closeDevice, openDevice } from "../lib/devices";
import { stored } from "../lib/storage";
import workletUrl from "./capture.worklet.ts?worker&url";

export const microphoneId = stored("microphone", "");

export interface Microphone {
  sampleRate: number;
  /** Resolves once the last samples have been handed over. */
  close(): Promise<void>;
}

interface Listener {
  /** `level` runs from 0 to 1 on the ear's scale. */
  onAudio(pcm: Int16Array<ArrayBuffer>, level: number): void;
  onUnplugged?(): void;
}

const SPEECH_RATE = 16_000;
const QUIETEST_DECIBELS = -55;
const FLUSH_WAIT_MS = 500;

export async function openMicrophone({ onAudio, onUnplugged }: Listener): Promise<Microphone> {
  const stream = await openDevice({ audio: { deviceId: microphoneId.value || undefined, channelCount: 1 } });
  const source = sourceOf(stream);
  const context = source.context as AudioContext;
  const release = () => {
    closeDevice(stream);
    void context.close();
  };
  await context.audioWorklet.addModule(workletUrl).catch(() => {
    release();
    throw unreachable();
  });
  const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  const flushed = new Promise<void>((resolve) => {
    capture.port.onmessage = ({ data: { pcm, peak, last } }) => {
      onAudio(pcm, Math.max(0, Math.min(1, 1 - (20 * Math.log10(peak)) / QUIETEST_DECIBELS)));
      if (last) resolve();
    };
  });
  // Its output is silence, but a node that leads nowhere may not be run.
  source.connect(capture).connect(context.destination);
  stream.getTracks()[0]?.addEventListener("ended", () => onUnplugged?.());
  void context.resume();
  return {
    sampleRate: context.sampleRate,
    async close() {
      capture.port.postMessage(null);
      await Promise.race([flushed, new Promise((resolve) => setTimeout(resolve, FLUSH_WAIT_MS))]);
      capture.port.onmessage = null;
      release();
    },
  };
}

function sourceOf(stream: MediaStream): MediaStreamAudioSourceNode {
  const context = new AudioContext({ sampleRate: SPEECH_RATE });
  try {
    return context.createMediaStreamSource(stream);
  } catch {
    // Firefox does not resample a microphone, so it records at the device's rate.
    void context.close();
    return new AudioContext().createMediaStreamSource(stream);
  }
}
