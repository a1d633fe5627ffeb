import type { PoseFigures } from "../api/types";

/** MediaPipe's: x and z as shares of the frame's width, y of its height. */
export interface Landmark {
  x: number;
  y: number;
  z: number;
}

export interface Pose {
  yaw: number;
  pitch: number;
  eyeContact: boolean;
}

const [LEFT_CHEEK, RIGHT_CHEEK, FOREHEAD, CHIN] = [234, 454, 10, 152];
const EYES = [
  { left: 33, right: 133, iris: 468 },
  { left: 362, right: 263, iris: 473 },
];
/** An eye is about 30 mm wide and turns on a radius of about 12 mm. */
const EYE_WIDTH_IN_RADII = 2.5;
/** About what a laptop's screen covers, seen from its user's seat. */
const SCREEN_DEGREES = { sideways: 18, upOrDown: 22 };

const degrees = (radians: number) => (radians * 180) / Math.PI;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Positive yaw is towards the frame's right, and positive pitch is up. */
export function poseOf(landmarks: Landmark[], heightOverWidth: number): Pose {
  const span = (from: number, to: number) => {
    const [a, b] = [landmarks[from] as Landmark, landmarks[to] as Landmark];
    return { x: b.x - a.x, y: (b.y - a.y) * heightOverWidth, z: b.z - a.z };
  };
  const [across, down] = [span(LEFT_CHEEK, RIGHT_CHEEK), span(FOREHEAD, CHIN)];
  const yaw = degrees(Math.atan2(across.z, Math.hypot(across.x, across.y)));
  const pitch = degrees(Math.atan2(-down.z, Math.hypot(down.x, down.y)));
  const irisOffset = mean(EYES.map(({ left, right, iris }) => span(left, iris).x / span(left, right).x - 0.5));
  const gaze = yaw + degrees(Math.asin(Math.max(-1, Math.min(1, irisOffset * EYE_WIDTH_IN_RADII))));
  return {
    yaw,
    pitch,
    eyeContact: Math.abs(gaze) < SCREEN_DEGREES.sideways && Math.abs(pitch) < SCREEN_DEGREES.upOrDown,
  };
}

/** `frames` holds null for each frame with no face in it. */
export function figuresOf(frames: (Pose | null)[], seconds: number): PoseFigures {
  const poses = frames.filter((pose) => pose !== null);
  const yaw_degrees = mean(poses.map(({ yaw }) => yaw));
  const pitch_degrees = mean(poses.map(({ pitch }) => pitch));
  return {
    seconds,
    face_share: poses.length / frames.length,
    eye_contact: mean(poses.map(({ eyeContact }) => Number(eyeContact))),
    yaw_degrees,
    pitch_degrees,
    movement_degrees: Math.sqrt(
      mean(poses.map(({ yaw, pitch }) => (yaw - yaw_degrees) ** 2 + (pitch - pitch_degrees) ** 2)),
    ),
  };
}
