import type { Delivery, Evaluation, Hinted, Turn } from "../api/types";
import { caption, formatClock, formatCount, formatNumber } from "../lib/format";
import { t } from "../lib/language";
import { Disclosure } from "../ui/layout";
import { Bars, ScoreRing } from "../ui/scores";
import { Badge } from "../ui/status";
import { Concerns, MarkedAnswer, Points } from "./Evidence";

export function TurnView({ turn }: { turn: Turn }) {
  const { answer, evaluation, skipped } = turn;
  if (skipped || !evaluation) return <p class="muted">{t("You skipped this question.", "你跳过了这道题。")}</p>;
  return (
    <div class="turn stack">
      <div class="verdict">
        {!evaluation.waiting && <ScoreRing score={evaluation.score} />}
        <Feedback turn={turn} evaluation={evaluation} />
      </div>
      <MarkedAnswer answer={answer} points={evaluation.points} concerns={evaluation.concerns} />
      <Findings turn={turn} evaluation={evaluation} />
    </div>
  );
}

interface Marked {
  turn: Turn;
  evaluation: Evaluation;
}

export function Feedback({ turn, evaluation }: Marked) {
  return (
    <p class="written">
      {turn.withheld ? t("The rest comes after the follow-up.", "其余点评在追问结束后给出。") : evaluation.feedback}{" "}
      <Caveat evaluation={evaluation} />
    </p>
  );
}

/** What stands behind a score. */
export function Findings({ turn: { decision, delivery }, evaluation }: Marked) {
  return (
    <>
      <Concerns concerns={evaluation.concerns} />
      <Points points={evaluation.points} />
      {decision?.follow_up && (
        <p class="small muted">
          <strong>{t("Why a follow-up: ", "追问原因：")}</strong>
          {decision.reason}
        </p>
      )}
      {!evaluation.waiting && (
        <Disclosure summary={t("How this was scored", "评分明细")}>
          <Bars bars={evaluation.marks.map((mark) => ({ ...mark, label: nameOfCriterion(mark.criterion) }))} />
          <small>{caption(nameOfEvaluator(evaluation.evaluator), delivery && describeDelivery(delivery))}</small>
        </Disclosure>
      )}
    </>
  );
}

/** Says that a score is not final or not to be trusted, and why. */
export function Caveat({ evaluation: { waiting, provisional, rough, cause } }: { evaluation: Evaluation }) {
  const label = waiting
    ? t("Waiting for its marks", "等待评分")
    : rough && provisional
      ? t("Rough: will be scored again", "粗略分，稍后重新评分")
      : provisional
        ? t("Provisional: will be scored again", "暂定分，稍后重新评分")
        : rough && t("Rough score", "粗略分");
  if (!label) return null;
  return (
    <>
      <Badge tone="warn">{label}</Badge> <small>{cause}</small>
    </>
  );
}

export const describeHints = ({ hint_count, most_score }: Omit<Hinted, "question_number">) =>
  t(
    `${hint_count === 1 ? "1 hint" : `${hint_count} hints`}, so ${most_score} at most`,
    `用了 ${hint_count} 次提示，最高 ${most_score} 分`,
  );

export const nameOfEvaluator = (evaluator: string) =>
  evaluator === "builtin"
    ? t("Scored by the built-in evaluator", "由内置评估器评分")
    : evaluator === "examiner"
      ? t("Scored by the examiner, Greenroom's own model", "由 Greenroom 自带的考官模型评分")
      : t(`Scored by ${evaluator}`, `由 ${evaluator} 评分`);

export const paceUnitOf = ({ pace_unit }: Delivery) =>
  pace_unit === "CHARACTERS" ? t("characters a minute", "字/分钟") : t("words a minute", "词/分钟");

const describeDelivery = (delivery: Delivery) =>
  caption(
    t(`Spoken for ${formatClock(delivery.duration_seconds)}`, `语音 ${formatClock(delivery.duration_seconds)}`),
    `${formatNumber(delivery.pace_per_minute)} ${paceUnitOf(delivery)}`,
    formatCount(delivery.filler_count, "filler word", "个口头禅"),
  );

function nameOfCriterion(criterion: string): string {
  const inChinese: Record<string, string> = {
    correctness: "正确性",
    completeness: "完整性",
    logic: "逻辑",
    depth: "深度",
    clarity: "表达",
    relevance: "切题",
    structure: "结构",
    specifics: "具体程度",
    role: "个人职责",
    decisions: "决策",
    results: "成果",
    result: "结果",
    situation: "情境",
    action: "行动",
  };
  return t(criterion.charAt(0).toUpperCase() + criterion.slice(1), inChinese[criterion] ?? criterion);
}
