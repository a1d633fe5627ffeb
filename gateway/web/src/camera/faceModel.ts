import graph from "@mediapipe/face_mesh/face_mesh.binarypb?url";
import library from "@mediapipe/face_mesh/face_mesh.js?url";
import weights from "@mediapipe/face_mesh/face_mesh_solution_packed_assets.data?url";
import weightsLoader from "@mediapipe/face_mesh/face_mesh_solution_packed_assets_loader.js?url";
import engineLoader from "@mediapipe/face_mesh/face_mesh_solution_simd_wasm_bin.js?url";
import engine from "@mediapipe/face_mesh/face_mesh_solution_simd_wasm_bin.wasm?url";
import { Problem, unreachable } from "../api/problem";
import { t } from "../lib/language";
import type { Landmark } from "./pose";

const FILES = {
  "face_mesh.js": library,
  "face_mesh.binarypb": graph,
  "face_mesh_solution_packed_assets.data": weights,
  "face_mesh_solution_packed_assets_loader.js": weightsLoader,
  "face_mesh_solution_simd_wasm_bin.js": engineLoader,
  "face_mesh_solution_simd_wasm_bin.wasm": engine,
};
const REPLY_WAIT_MS = 60_000;

export type FindFace = (video: HTMLVideoElement) => Promise<Landmark[] | undefined>;

/** Downloads the face model and runs it in the sandbox of public/face.html, until `signal` aborts. */
export async function loadFaceModel(signal: AbortSignal): Promise<FindFace> {
  const download = async ([name, url]: [string, string]) => {
    const response = await fetch(url, { signal }).catch(() => null);
    if (!response?.ok) throw unreachable();
    return [name, await response.blob()];
  };
  const files = Object.fromEntries(await Promise.all(Object.entries(FILES).map(download)));
  signal.throwIfAborted();

  const sandbox = Object.assign(document.createElement("iframe"), { src: "/face.html", hidden: true });
  signal.addEventListener("abort", () => sandbox.remove());
  await new Promise((resolve) => {
    sandbox.onload = resolve;
    document.body.append(sandbox);
  });

  const { port1: port, port2: sandboxPort } = new MessageChannel();
  const nextReply = () =>
    new Promise<Landmark[] | undefined>((resolve, reject) => {
      const timer = setTimeout(() => reject(cannotRun()), REPLY_WAIT_MS);
      port.onmessage = ({ data }) => {
        clearTimeout(timer);
        if (data.error) reject(cannotRun());
        else resolve(data.landmarks);
      };
    });
  sandbox.contentWindow?.postMessage(files, "*", [sandboxPort]);
  await nextReply();
  return async (video) => {
    const frame = await createImageBitmap(video);
    port.postMessage(frame, [frame]);
    return nextReply();
  };
}

const cannotRun = () =>
  new Problem(
    "FACE_MODEL_FAILED",
    t(
      "The face model cannot run in this browser; it needs WebGL. The interview works without it.",
      "人脸模型无法在此浏览器中运行（需要 WebGL）。不开摄像头也可以正常面试。",
    ),
  );
