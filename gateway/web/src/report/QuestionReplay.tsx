import { Lightbulb, RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import type { BetterAnswer, QuestionReport, Report, Retry } from "../api/types";
import { describeHints, TurnView } from "../feedback/TurnView";
import { WhyAsked } from "../feedback/WhyAsked";
import { caption } from "../lib/format";
import { t, tagOf } from "../lib/language";
import { Button } from "../ui/Button";
import { Disclosure } from "../ui/layout";
import { toneOf } from "../ui/scores";
import { Badge, Failure } from "../ui/status";
import { BeforeAndAfter, RetryBox, retryDraftOf } from "./Retry";

interface Props {
  report: Report;
  question: QuestionReport;
  retries: Retry[];
}

export function QuestionReplay({ report, question, retries }: Props) {
  const { number, score, earned_back, hint_count, turns } = question;
  const id = report.interview_id;
  const lang = tagOf(report.language);
  const [retrying, setRetrying] = useState(retryDraftOf(id, number).value.text !== "");
  const improve = useAction({
    mutationFn: () =>
      reply(api.POST("/v1/interviews/{id}/better-answers", { ...byId(id), body: { question_number: number } })),
  });
  const [first, ...followUps] = turns;
  const stillOpen = turns.some(({ withheld }) => withheld);
  const capped = hint_count > 0 && !question.skipped;
  return (
    <article class="card stack" id={`question-${number}`}>
      <div class="stack tight">
        <div class="spread">
          <small>
            {caption(
              t(`Question ${number}`, `第 ${number} 题`),
              question.topic,
              earned_back > 0 && t(`${earned_back} earned back in follow-ups`, `追问挽回 ${earned_back} 分`),
              capped && describeHints(question),
            )}
          </small>
          {(followUps.length > 0 || question.skipped || capped) && !question.waiting && (
            <Badge tone={toneOf(score)}>{score} / 100</Badge>
          )}
        </div>
        <h2 lang={lang}>{question.text}</h2>
        <WhyAsked source={question.source} question={question.text} />
      </div>
      {first && <TurnView turn={first} />}
      {followUps.map((turn) => (
        <div class="follow-up stack" key={turn.id}>
          <h3 lang={lang}>{turn.question}</h3>
          <TurnView turn={turn} />
        </div>
      ))}
      {question.reference_answer && (
        <Disclosure summary={t("A model answer", "参考答案")}>
          <p class="answer written" lang={lang}>
            {question.reference_answer}
          </p>
        </Disclosure>
      )}
      {first && retries.length > 0 && <BeforeAndAfter original={first} retries={retries} />}
      {improve.data && <Better answer={improve.data} />}
      <Failure error={improve.error} />
      {retrying && <RetryBox report={report} number={number} onDone={() => setRetrying(false)} />}
      {!stillOpen && (
        <div class="row no-print">
          <Button icon={RotateCcw} aria-expanded={retrying} onClick={() => setRetrying(!retrying)}>
            {t("Try it again", "重答此题")}
          </Button>
          {!improve.data && (
            <Button look="quiet" icon={Lightbulb} busy={improve.isPending} onClick={() => improve.mutate()}>
              {t("Show a better answer", "看看更好的回答")}
            </Button>
          )}
        </div>
      )}
    </article>
  );
}

function Better({ answer }: { answer: BetterAnswer }) {
  const has = (origin: string) => answer.parts.some((part) => part.origin === origin);
  const space = /\p{Script=Han}/u.test(answer.text) ? "" : " ";
  return (
    <div class="stack tight" role="status">
      <h3>{t("A better answer", "更好的回答")}</h3>
      <p class="answer written">
        {answer.parts.flatMap(({ text, origin }, place) => [
          origin === "YOURS" ? (
            text
          ) : (
            <mark key={place} class={origin === "BLANK" ? "warn" : "good"}>
              {text}
            </mark>
          ),
          space,
        ])}
      </p>
      <p class="row small muted">
        {has("ADDED") && <mark class="good">{t("Added knowledge", "补充的知识")}</mark>}
        {has("BLANK") && <mark class="warn">{t("Only you can fill this in", "需要你自己填写")}</mark>}
        {!has("ADDED") &&
          !has("BLANK") &&
          t("Nothing needed adding to what you said.", "你说的内容已经足够，无需补充。")}
      </p>
      {answer.removed.length > 0 && (
        <small>
          {t("Left out as mistaken: ", "因有误而删去：")}
          <del>{answer.removed.join(" ")}</del>
        </small>
      )}
    </div>
  );
}
