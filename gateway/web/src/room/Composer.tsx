import { SkipForward } from "lucide-preact";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import type { Interview } from "../api/types";
import { draftOf } from "../drafts/drafts";
import { SendingTrouble, useSending } from "../drafts/sending";
import { t } from "../lib/language";
import { AnswerBox } from "../speech/AnswerBox";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Notice } from "../ui/status";
import { showTurn } from "./useRoom";

interface Props {
  interview: Interview;
  number: string;
  paused: boolean;
  beforeSending: () => void;
}

export function Composer({ interview, number, paused, beforeSending }: Props) {
  const draft = draftOf(interview.id, number);
  const sending = useSending(draft, async ({ text, delivery, requestId }, signal) => {
    const body = { question_number: number, request_id: requestId, text, delivery };
    showTurn(await reply(api.POST("/v1/interviews/{id}/answers", { ...byId(interview.id), body, signal })));
  });
  const send = () => {
    beforeSending();
    sending.start();
  };
  const skip = async () => {
    const body = { question_number: number };
    showTurn(await reply(api.POST("/v1/interviews/{id}/skip", { ...byId(interview.id), body })));
  };
  const restore = () => (draft.value = { ...draft.value, text: interview.pending_answer });
  return (
    <div class="stack">
      {interview.pending_answer && !draft.value.text && (
        <Notice action={<Button onClick={restore}>{t("Restore it", "恢复")}</Button>}>
          {t("An answer to this question was sent but has not been scored.", "这道题有一份已发送但尚未评分的回答。")}
        </Notice>
      )}
      <AnswerBox
        draft={draft}
        label={t("Your answer", "你的回答")}
        interviewId={interview.id}
        questionNumber={number}
        language={interview.language}
        sending={sending.active}
        paused={paused}
        onSend={send}
      >
        <Confirm
          harmless
          icon={SkipForward}
          verb={t("Skip", "跳过")}
          question={t("Skip this question?", "跳过这道题？")}
          consequence={
            number.includes("-F")
              ? t("Skipping a follow-up costs nothing.", "跳过追问不会扣分。")
              : t("It will score zero. You can still retry it from the report.", "本题将记零分，之后仍可在报告中重答。")
          }
          action={skip}
        />
      </AnswerBox>
      <SendingTrouble sending={sending} />
    </div>
  );
}
