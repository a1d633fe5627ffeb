import { ChevronDown } from "lucide-preact";
import type { Hinted, Utterance } from "../api/types";
import { isBeingMarked } from "../feedback/awaited";
import { nameOfPlace } from "../feedback/places";
import { describeHints, Feedback, Findings } from "../feedback/TurnView";
import { t } from "../lib/language";
import { ScoreRing } from "../ui/scores";
import { Badge } from "../ui/status";

/** As in room.css. */
const hasMargin = matchMedia("(width >= 60rem)");

interface Props {
  said: Utterance;
  exam: boolean;
  recent: boolean;
  hinted: Hinted | undefined;
}

/** An answer's marks: in the margin of a wide screen, where the `recent` ones are open, and folded on a narrow one. */
export function Marks({ said, exam, recent, hinted }: Props) {
  const { turn, question_number } = said;
  const evaluation = turn?.evaluation;
  if (!turn || !evaluation || isBeingMarked(evaluation)) {
    const held = exam && !evaluation;
    return (
      <p class={held ? "marks to-come held" : "marks to-come"}>
        {!held && <span class="spinner" />}
        {held ? t("The marks come after the exam.", "考试结束后给出评分。") : t("Marking…", "评分中…")}
      </p>
    );
  }
  return (
    <details class="marks" open={recent && hasMargin.matches}>
      <summary>
        {!evaluation.waiting && <ScoreRing score={evaluation.score} />}
        <span class="grow">
          {nameOfPlace(question_number)} {hinted && <small>{describeHints(hinted)}</small>}
        </span>
        {evaluation.concerns.length > 0 ? (
          <Badge tone="bad">{t("Concern", "需注意")}</Badge>
        ) : evaluation.waiting ? (
          <Badge tone="warn">{t("Not marked yet", "尚未评分")}</Badge>
        ) : evaluation.rough ? (
          <Badge tone="warn">{t("Rough", "粗略")}</Badge>
        ) : (
          evaluation.provisional && <Badge tone="warn">{t("Provisional", "暂定")}</Badge>
        )}
        <ChevronDown aria-hidden />
      </summary>
      <div class="stack">
        <Feedback turn={turn} evaluation={evaluation} />
        <Findings turn={turn} evaluation={evaluation} />
      </div>
    </details>
  );
}

/** Tells a screen reader of the latest score when it comes, without moving the focus. */
export function LatestScore({ utterances }: { utterances: Utterance[] }) {
  const turn = utterances.findLast(({ turn }) => turn && !turn.skipped)?.turn;
  const evaluation = turn?.evaluation;
  const place = nameOfPlace(turn?.question_number ?? "");
  return (
    <p class="visually-hidden" role="status">
      {evaluation &&
        !evaluation.waiting &&
        (evaluation.rough
          ? t(`${place} scored roughly ${evaluation.score}.`, `${place}粗略得分 ${evaluation.score}。`)
          : t(`${place} scored ${evaluation.score}.`, `${place}得分 ${evaluation.score}。`))}
    </p>
  );
}
