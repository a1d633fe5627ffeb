import { unreachable } from "../api/problem";
import { closeDevice, openDevice, requireSecureContext } from "../lib/devices";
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
  requireSecureContext();
  // The worklet is loaded first, so that nothing said once the microphone is open goes unheard.
  let context = await contextWithWorklet({ sampleRate: SPEECH_RATE });
  let stream: MediaStream | undefined;
  const release = () => {
    if (stream) closeDevice(stream);
    void context.close();
  };
  let source: MediaStreamAudioSourceNode;
  try {
    stream = await openDevice({ audio: { deviceId: microphoneId.value || undefined, channelCount: 1 } });
    try {
      source = context.createMediaStreamSource(stream);
    } catch {
      // Firefox does not resample a microphone, so it records at the device's rate.
      const unsuited = context;
      context = await contextWithWorklet({});
      void unsuited.close();
      source = context.createMediaStreamSource(stream);
    }
  } catch (error) {
    release();
    throw error;
  }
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

async function contextWithWorklet(options: AudioContextOptions): Promise<AudioContext> {
  const context = new AudioContext(options);
  await context.audioWorklet.addModule(workletUrl).catch(() => {
    void context.close();
    throw unreachable();
  });
  return context;
}
