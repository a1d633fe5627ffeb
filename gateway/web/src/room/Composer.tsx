import type { Interview, Transcript } from "../api/types";
import { draftOf } from "../drafts/drafts";
import { SendingTrouble, useSending } from "../drafts/sending";
import { t } from "../lib/language";
import { AnswerBox } from "../speech/AnswerBox";
import { deliveryOf } from "../speech/delivery";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";
import { MoveButtons } from "./MoveButtons";
import type { Moves } from "./useMoves";
import { tell } from "./useRoom";

interface Props {
  room: Transcript;
  interview: Interview;
  /** Empty when the interviewer is inviting the candidate's own questions. */
  number: string;
  moves: Moves;
  paused: boolean;
  beforeSending: () => void;
}

export function Composer({ room, interview, number, moves, paused, beforeSending }: Props) {
  const draft = draftOf(interview.id, number);
  const sending = useSending(draft, (sent, signal) => {
    const body = { question_number: number, request_id: sent.requestId, text: sent.text, delivery: deliveryOf(sent) };
    return tell(interview.id, body, signal);
  });
  const send = () => {
    beforeSending();
    sending.start();
  };
  const restore = () => (draft.value = { ...draft.value, text: interview.pending_answer });
  return (
    <div class="composer stack tight">
      {interview.pending_answer && !draft.value.text && !moves.underWay && (
        <Notice action={<Button onClick={restore}>{t("Restore it", "恢复")}</Button>}>
          {t("An answer to this question was sent but has not been scored.", "这道题有一份已发送但尚未评分的回答。")}
        </Notice>
      )}
      <SendingTrouble sending={sending} />
      <AnswerBox
        draft={draft}
        label={number ? t("Your answer", "你的回答") : t("Your question", "你的问题")}
        placeholder={number ? undefined : t("Ask what you would ask a real employer.", "像面对真正的雇主那样提问。")}
        interviewId={interview.id}
        questionNumber={number}
        language={interview.language}
        sending={sending.active}
        whileSending={t("Waiting for the interviewer…", "等待面试官回应…")}
        paused={paused}
        onSend={send}
      />
      {number ? (
        <MoveButtons room={room} number={number} moves={moves} />
      ) : (
        <div class="row">
          <Button busy={!!moves.underWay} onClick={() => moves.make("PASS", "")}>
            {t("No more questions", "没有问题了")}
          </Button>
          <a class="button quiet" href={`/interviews/${interview.id}/report`}>
            {t("See the report", "查看报告")}
          </a>
        </div>
      )}
    </div>
  );
}
