import { Minus, Plus } from "lucide-preact";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Report, Retry, Turn } from "../api/types";
import { NO_DRAFT } from "../drafts/drafts";
import { SendingTrouble, useSending } from "../drafts/sending";
import { Concerns, MarkedAnswer } from "../feedback/Evidence";
import { Caveat } from "../feedback/TurnView";
import { t } from "../lib/language";
import { AnswerBox } from "../speech/AnswerBox";
import { toneOf } from "../ui/scores";
import { Badge } from "../ui/status";

export const retryDraftOf = (interviewId: string, number: string) =>
  own(`interview.${interviewId}.retry.${number}`, NO_DRAFT);

export function RetryBox({ report, number, onDone }: { report: Report; number: string; onDone: () => void }) {
  const id = report.interview_id;
  const draft = retryDraftOf(id, number);
  const sending = useSending(draft, async ({ text, requestId }, signal) => {
    const body = { question_number: number, text, request_id: requestId };
    await reply(api.POST("/v1/interviews/{id}/retries", { ...byId(id), body, signal }));
    onDone();
  });
  return (
    <div class="stack no-print">
      <AnswerBox
        draft={draft}
        label={t("Your new answer", "你的新回答")}
        interviewId={id}
        questionNumber={number}
        language={report.language}
        sending={sending.active}
        onSend={sending.start}
      />
      <SendingTrouble sending={sending} />
    </div>
  );
}

export function BeforeAndAfter({ original, retries }: { original: Turn; retries: Retry[] }) {
  const latest = retries.at(-1);
  if (!latest?.evaluation) return null;
  const { evaluation, original_score, gained_points, lost_points } = latest;
  const changes = [
    ...gained_points.map((point) => ({ point, tone: "good", Icon: Plus, word: t("Gained", "新增") })),
    ...lost_points.map((point) => ({ point, tone: "bad", Icon: Minus, word: t("Lost", "丢失") })),
  ];
  return (
    <div class="comparison stack" role="status">
      <div class="columns">
        <div class="stack tight">
          <h3 class="spread">
            {t("Before", "之前")}{" "}
            {!original.evaluation?.waiting && <Badge tone={toneOf(original_score)}>{original_score}</Badge>}
          </h3>
          <MarkedAnswer answer={original.answer || t("Skipped", "已跳过")} points={original.evaluation?.points} />
        </div>
        <div class="stack tight">
          <h3 class="spread">
            {t("After", "之后")}{" "}
            {!evaluation.waiting && <Badge tone={toneOf(evaluation.score)}>{evaluation.score}</Badge>}
          </h3>
          <MarkedAnswer answer={latest.answer} points={evaluation.points} concerns={evaluation.concerns} />
        </div>
      </div>
      <p class="written">
        {evaluation.feedback} <Caveat evaluation={evaluation} />
      </p>
      <Concerns concerns={evaluation.concerns} />
      {changes.length > 0 && (
        <ul class="points">
          {changes.map(({ point, tone, Icon, word }) => (
            <li key={point} class={tone}>
              <Icon aria-hidden />
              <span class="grow">{point}</span>
              <small>{word}</small>
            </li>
          ))}
        </ul>
      )}
      {retries.length > 1 && (
        <small>
          {t("Every attempt: ", "历次得分：")}
          {[
            original_score,
            ...retries.map((retry) => (retry.evaluation?.waiting ? "…" : retry.evaluation?.score)),
          ].join(" → ")}
        </small>
      )}
    </div>
  );
}
