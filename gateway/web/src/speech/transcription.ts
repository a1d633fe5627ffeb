import { Problem, retryDelayMs, unreachable } from "../api/problem";
import { session } from "../api/session";
import type { MeasuredDelivery } from "../api/types";
import { appended } from "../drafts/drafts";
import { combined } from "./delivery";

export interface Heard {
  settled: string;
  changing: string;
  delivery: MeasuredDelivery | null;
}

export type Link = "connecting" | "preparing" | "open" | "reconnecting";

interface Listener {
  onHeard(heard: Heard): void;
  onLink(link: Link, progress?: number): void;
  /** Called once. With a problem, the audio is still held and `resume` tries it again. */
  onEnd(problem?: Problem): void;
}

interface Message {
  type: string;
  progress: number;
  reason: string;
  detail: string;
  committed_text?: string;
  live_text?: string;
  finalized?: boolean;
  ed?: number | null;
  delivery?: MeasuredDelivery | null;
}

const ATTEMPTS = 12;
/** The server sends a heartbeat every 10 seconds. */
const SILENCE_MS = 25_000;
const FINAL_REASONS = /^(INVALID_|SPEECH_TOO_LONG|MODEL_UNAVAILABLE|SIGN_IN|.*TOKEN|.*NOT_FOUND)/;

/**
 * One recording on its way to text. Audio is held until its words are settled, so when the connection drops,
 * the next one is sent everything since the last settled sentence and no word is lost or doubled.
 */
export class Transcription {
  private socket: WebSocket | undefined;
  private started = false;
  private finishing = false;
  private failures = 0;
  private timer = 0;
  private held: Int16Array<ArrayBuffer>[] = [];
  /** How many samples this connection was sent before the first that is still held. */
  private released = 0;
  private checkpoint: Heard = { settled: "", changing: "", delivery: null };
  private shownLength = 0;

  constructor(
    private readonly start: { language: string; sample_rate: number; interview_id: string },
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  hear(pcm: Int16Array<ArrayBuffer>): void {
    if (pcm.length === 0) return;
    this.held.push(pcm);
    if (this.started) this.socket?.send(pcm);
  }

  finish(): void {
    this.finishing = true;
    if (this.started) this.socket?.send(JSON.stringify({ type: "finish" }));
  }

  resume(): void {
    this.failures = 0;
    this.finishing = true;
    this.connect();
  }

  hangUp(): void {
    clearTimeout(this.timer);
    this.started = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/v1/transcriptions`);
    const earlier = this.checkpoint;
    this.socket = socket;
    this.released = 0;
    this.expectWord();
    socket.onopen = () => socket.send(JSON.stringify({ type: "start", token: session.value?.token, ...this.start }));
    socket.onclose = () => this.fail(unreachable());
    socket.onmessage = ({ data }) => {
      this.expectWord();
      this.take(JSON.parse(data), earlier);
    };
  }

  private expectWord(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fail(unreachable()), SILENCE_MS);
  }

  private take(message: Message, earlier: Heard): void {
    if (message.committed_text !== undefined) this.show(message, earlier);
    if (message.type === "preparing") {
      this.listener.onLink("preparing", message.progress);
    } else if (message.type === "started") {
      this.started = true;
      this.listener.onLink("open");
      for (const pcm of this.held) this.socket?.send(pcm);
      if (this.finishing) this.finish();
    } else if (message.type === "final") {
      this.hangUp();
      this.listener.onEnd();
    } else if (message.type === "error") {
      this.fail(new Problem(message.reason, message.detail));
    }
  }

  private show(message: Message, earlier: Heard): void {
    const settled = appended(earlier.settled, message.committed_text ?? "");
    const changing = appended(settled, message.live_text ?? "").slice(settled.length);
    const heard = { settled, changing, delivery: combined(earlier.delivery, message.delivery ?? null) };
    if (message.finalized && !changing && message.ed && settled !== this.checkpoint.settled) {
      this.checkpoint = heard;
      this.failures = 0;
      this.release(Math.floor((message.ed * this.start.sample_rate) / 1000));
    }
    // While a new connection catches up, what the last one heard stays in the draft.
    const length = settled.length + changing.length;
    if (this.failures > 0 && length < this.shownLength && message.type !== "final") return;
    this.shownLength = length;
    this.listener.onHeard(heard);
  }

  private release(untilSample: number): void {
    for (let first = this.held[0]; first && this.released < untilSample; first = this.held[0]) {
      const rest = first.subarray(untilSample - this.released);
      this.released += first.length - rest.length;
      if (rest.length > 0) this.held[0] = rest;
      else this.held.shift();
    }
  }

  private fail(problem: Problem): void {
    this.hangUp();
    if (FINAL_REASONS.test(problem.reason) || this.failures >= ATTEMPTS) {
      this.listener.onEnd(problem);
    } else {
      this.listener.onLink("reconnecting");
      this.timer = setTimeout(() => this.connect(), retryDelayMs(this.failures++, problem));
    }
  }
}
