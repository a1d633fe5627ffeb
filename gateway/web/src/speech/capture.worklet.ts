declare const sampleRate: number;
declare function registerProcessor(name: string, processor: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

const FRAMES_A_SECOND = 10;

/** Turns the microphone's samples into frames of 16-bit PCM, each with its peak. Any message flushes the last one. */
class Capture extends AudioWorkletProcessor {
  private readonly frame = new Int16Array(Math.round(sampleRate / FRAMES_A_SECOND));
  private filled = 0;
  private peak = 0;

  constructor() {
    super();
    this.port.onmessage = () => this.flush(true);
  }

  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) {
      this.peak = Math.max(this.peak, Math.abs(sample));
      this.frame[this.filled++] = Math.max(-1, Math.min(1, sample)) * 0x7fff;
      if (this.filled === this.frame.length) this.flush(false);
    }
    return true;
  }

  private flush(last: boolean): void {
    const pcm = this.frame.slice(0, this.filled);
    this.port.postMessage({ pcm, peak: this.peak, last }, [pcm.buffer]);
    this.filled = this.peak = 0;
  }
}

registerProcessor("capture", Capture);

export {};
