import { Problem } from "../api/problem";
import { t } from "./language";

export function requireSecureContext(): void {
  if (isSecureContext) return;
  throw new Problem(
    "NEEDS_HTTPS",
    t(
      "Browsers allow the microphone and camera only on HTTPS or on localhost. Open Greenroom at such an address.",
      "浏览器只允许在 HTTPS 或 localhost 下使用麦克风和摄像头。请通过这类地址打开 Greenroom。",
    ),
  );
}

/** Opens the microphone or the camera, or throws a Problem that says in plain words what stands in the way. */
export async function openDevice(wanted: MediaStreamConstraints): Promise<MediaStream> {
  const name = wanted.audio ? t("microphone", "麦克风") : t("camera", "摄像头");
  requireSecureContext();
  try {
    return await navigator.mediaDevices.getUserMedia(wanted);
  } catch (error) {
    throw new Problem("DEVICE_UNAVAILABLE", explainRefusal((error as DOMException).name, name));
  }
}

export function closeDevice(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop();
}

function explainRefusal(cause: string, name: string): string {
  switch (cause) {
    case "NotAllowedError":
      return t(
        `The ${name} is blocked. Click the icon at the left of the address bar and allow it, then try again. If that does not help, allow this browser in your system's privacy settings.`,
        `${name}被禁用了。请点击地址栏左侧的图标允许使用，然后重试；如果仍然不行，请在系统的隐私设置中为浏览器授权。`,
      );
    case "NotFoundError":
      return t(`No ${name} was found. Plug one in and try again.`, `没有找到${name}，请连接后重试。`);
    default:
      return t(
        `The ${name} would not start. Close any other program that is using it, then try again.`,
        `${name}无法启动。请关闭正在使用它的其他程序后重试。`,
      );
  }
}
