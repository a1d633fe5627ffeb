import { signal } from "@preact/signals";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { closeDevice, openDevice } from "../lib/devices";
import { loadFaceModel } from "./faceModel";
import { figuresOf, type Pose, poseOf } from "./pose";

const FRAME_GAP_MS = 250;
const FIGURES_EVERY_MS = 60_000;
const VISION_EVERY_MS = 30_000;

/** Watches the camera while a question is being answered, and reports figures. Frames stay here unless `sharesFrames`. */
export class Watcher {
  readonly phase = signal<"off" | "starting" | "on">("off");
  readonly pose = signal<Pose | null>(null);
  readonly problem = signal<unknown>(null);
  readonly video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  answering = false;
  private running = new AbortController();
  private frames: (Pose | null)[] = [];
  private watchedMs = 0;

  constructor(private readonly interviewId: string) {}

  async start(sharesFrames: boolean): Promise<void> {
    this.running = new AbortController();
    const { signal } = this.running;
    this.phase.value = "starting";
    this.problem.value = null;
    try {
      const stream = await openDevice({ video: { width: 640, facingMode: "user" } });
      if (signal.aborted) return closeDevice(stream);
      signal.addEventListener("abort", () => closeDevice(stream));
      this.video.srcObject = stream;
      await this.video.play();
      await this.watch(signal, sharesFrames);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.problem.value = error;
    }
  }

  stop(): void {
    void this.sendFigures();
    this.running.abort();
    this.phase.value = "off";
  }

  readonly sendFigures = async (): Promise<void> => {
    const [frames, seconds] = [this.frames, this.watchedMs / 1000];
    this.frames = [];
    this.watchedMs = 0;
    if (frames.length > 0) await this.send({ pose: figuresOf(frames, seconds) });
  };

  private async watch(signal: AbortSignal, sharesFrames: boolean): Promise<void> {
    const findFace = await loadFaceModel(signal);
    let sharedAt = 0;
    while (!signal.aborted) {
      const began = Date.now();
      await new Promise((resolve) => setTimeout(resolve, FRAME_GAP_MS));
      if (document.hidden || signal.aborted) continue;
      const landmarks = await findFace(this.video);
      if (signal.aborted) return;
      this.phase.value = "on";
      this.pose.value = landmarks ? poseOf(landmarks, this.video.videoHeight / this.video.videoWidth) : null;
      if (!this.answering) continue;
      this.frames.push(this.pose.value);
      this.watchedMs += Date.now() - began;
      if (this.watchedMs > FIGURES_EVERY_MS) void this.sendFigures();
      if (sharesFrames && landmarks && began - sharedAt > VISION_EVERY_MS) {
        sharedAt = began;
        void this.send({ image: this.still() });
      }
    }
  }

  private still(): string {
    const { videoWidth: width, videoHeight: height } = this.video;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(this.video, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.8).split(",")[1] ?? "";
  }

  private async send(body: { image: string } | { pose: ReturnType<typeof figuresOf> }): Promise<void> {
    const call = api.POST("/v1/interviews/{id}/demeanor", { ...byId(this.interviewId), body });
    this.problem.value = await reply(call).then(
      () => null,
      (error) => (error.reason === "INTERVIEW_FINISHED" ? null : error),
    );
  }
}
