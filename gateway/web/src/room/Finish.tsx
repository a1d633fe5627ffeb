import { Flag } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useChange } from "../api/cache";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/status";

interface Props {
  offered: boolean;
  /** A message is on its way. */
  sending: boolean;
  /** Something is written that has not been sent. */
  unsent: boolean;
  /** An answer is in, and its marks are not. */
  marking: boolean;
  finish: () => Promise<void>;
}

/** Waits for a message that is on its way, since otherwise chance would decide whether it counts. */
export function Finish({ offered, sending, unsent, marking, finish }: Props) {
  const [step, setStep] = useState<"closed" | "asking" | "waiting">("closed");
  const { mutate, reset, isPending, error } = useChange(finish);
  useEffect(() => {
    if (step !== "waiting" || sending) return;
    setStep("asking");
    // A message that was refused is unsent again, which is not what the candidate agreed to.
    if (!unsent) mutate();
  }, [step, sending, unsent, mutate]);
  const ask = () => {
    reset();
    setStep("asking");
  };
  const close = () => setStep("closed");
  return (
    <>
      {offered && (
        <Button look="quiet" icon={Flag} onClick={ask}>
          {t("Finish", "结束")}
        </Button>
      )}
      {step !== "closed" && (
        <Dialog title={t("Finish the interview now?", "现在结束面试？")} onClose={close}>
          <p role="status">
            {unsent &&
              t(
                "The answer that you are writing has not been sent, and will not count. ",
                "正在写的回答尚未提交，不会计分。",
              )}
            {sending
              ? t(
                  "What you have just sent will count: the interview ends once it has been received. ",
                  "刚提交的内容会被计入，收到后面试才会结束。",
                )
              : marking &&
                t(
                  "An answer is still being marked. It counts, and its marks will be in the report. ",
                  "有回答还在评分，它会被计入，分数将出现在报告中。",
                )}
            {t("Questions that you have not reached are left out of the report.", "尚未问到的题目不会计入报告。")}
          </p>
          <Failure error={error} />
          <div class="row end">
            <Button onClick={close}>{t("Cancel", "取消")}</Button>
            <Button
              look="primary"
              busy={isPending || step === "waiting"}
              onClick={() => (sending ? setStep("waiting") : mutate())}
            >
              {t("Finish", "结束")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
