import "./camera.css";
import { Video } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStage } from "../api/queries";
import { formatList } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { Failure } from "../ui/status";
import { Watcher } from "./watcher";

/** Only the time spent `answering` is measured. The camera closes when the interview is `over`. */
export function useCamera(interviewId: string, answering: boolean, over: boolean): Watcher {
  const [camera] = useState(() => new Watcher(interviewId));
  camera.answering = answering;
  useEffect(() => {
    if (!over) return () => camera.stop();
  }, [camera, over]);
  return camera;
}

export function CameraButton({ camera }: { camera: Watcher }) {
  const [asking, setAsking] = useState(false);
  const [sharesFrames, setSharesFrames] = useState(false);
  const vision = useStage("DEMEANOR");
  const on = camera.phase.value !== "off";
  const recipients = formatList(vision?.providers.map(({ label, host }) => `${label} (${host})`) ?? []);
  const start = () => {
    setAsking(false);
    void camera.start(sharesFrames && !!vision?.has_model);
  };
  return (
    <>
      <Button
        look="quiet"
        icon={Video}
        label={t("Camera", "摄像头")}
        aria-pressed={on}
        onClick={() => (on ? camera.stop() : setAsking(true))}
      />
      {asking && (
        <Dialog title={t("Practise on camera", "开启摄像头练习")} onClose={() => setAsking(false)}>
          <p>
            {t(
              "Head pose and eye contact are measured in this browser. Only those figures are saved, and they never affect your score.",
              "头部姿态和眼神交流在浏览器中测量，只保存测得的数值，且不影响得分。",
            )}
          </p>
          {vision?.has_model && (
            <Check
              label={t("Also ask the vision model how I come across", "同时请视觉模型评价我的仪态")}
              hint={t(
                `A frame is sent to ${recipients} every 30 seconds. Greenroom keeps none.`,
                `每 30 秒向 ${recipients} 发送一帧画面，Greenroom 不会保存画面。`,
              )}
              checked={sharesFrames}
              onValue={setSharesFrames}
            />
          )}
          <div class="row end">
            <Button look="primary" icon={Video} onClick={start}>
              {t("Turn on the camera", "打开摄像头")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function CameraView({ camera }: { camera: Watcher }) {
  return (
    <>
      <Failure error={camera.problem.value} />
      {camera.phase.value !== "off" && <Mirror camera={camera} />}
    </>
  );
}

function Mirror({ camera }: { camera: Watcher }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(camera.video), [camera]);
  const pose = camera.pose.value;
  return (
    <div class="mirror">
      <div ref={holder} aria-hidden="true" />
      <small>
        {camera.phase.value === "starting"
          ? t("Loading the face model…", "正在加载人脸模型…")
          : !pose
            ? t("No face in view", "未检测到人脸")
            : pose.eyeContact
              ? t("Good eye contact", "眼神交流良好")
              : t("Looking away", "视线偏离")}
      </small>
    </div>
  );
}
