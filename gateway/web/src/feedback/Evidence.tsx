import "./feedback.css";
import { Check, Circle, TriangleAlert, X } from "lucide-preact";
import type { Evaluation } from "../api/types";
import { t } from "../lib/language";

type Point = Evaluation["points"][number];
type Concern = Evaluation["concerns"][number];
type Quoting = Pick<Point, "point" | "quote" | "verdict">;

/** Cuts an answer wherever a quote begins or ends, and pairs each piece with the points that quote it. */
function piecesOf(answer: string, points: Quoting[]) {
  const spans = points
    .filter((point) => point.quote && answer.includes(point.quote))
    .map((point) => ({ point, start: answer.indexOf(point.quote) }))
    .map((span) => ({ ...span, end: span.start + span.point.quote.length }));
  const cuts = [...new Set([0, ...spans.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return cuts.map((cut, index) => ({
    cut,
    text: answer.slice(cut, cuts[index + 1]),
    points: spans.filter(({ start, end }) => start <= cut && cut < end).map(({ point }) => point),
  }));
}

export function MarkedAnswer({
  answer,
  points = [],
  concerns = [],
}: {
  answer: string;
  points?: Point[];
  concerns?: Concern[];
}) {
  const worrying = concerns.map(
    ({ explanation, quote }): Quoting => ({ point: explanation, quote, verdict: "CONTRADICTED" }),
  );
  return (
    <p class="answer written">
      {piecesOf(answer, [...points, ...worrying]).map(({ cut, text, points }) =>
        points.length === 0 ? (
          text
        ) : (
          <mark
            key={cut}
            class={points.some(({ verdict }) => verdict === "CONTRADICTED") ? "bad" : "good"}
            title={points.map(({ point }) => point).join("\n")}
          >
            {text}
          </mark>
        ),
      )}
    </p>
  );
}

function nameOfConcern({ kind }: Concern) {
  const names: Record<string, string> = {
    FALSE: t("Not true", "有误"),
    UNSAFE: t("Unsafe", "不安全"),
    DISHONEST: t("Dishonest", "不诚信"),
    ABUSIVE: t("Abusive", "不尊重他人"),
    INCONSISTENT: t("Inconsistent", "前后不一"),
  };
  return names[kind];
}

export function Concerns({ concerns }: { concerns: Concern[] }) {
  if (concerns.length === 0) return null;
  return (
    <ul class="points" aria-label={t("Concerns", "需要注意的问题")}>
      {concerns.map((concern) => (
        <li key={concern.kind + concern.quote} class="bad">
          <TriangleAlert aria-hidden />
          <span class="grow">
            <q>{concern.quote}</q> {concern.explanation}
          </span>
          <small>{nameOfConcern(concern)}</small>
        </li>
      ))}
    </ul>
  );
}

function lookOf({ verdict, another_route }: Point) {
  if (another_route) return { tone: "good", Icon: Check, word: t("Met another way", "以其他方式达到") };
  if (verdict === "COVERED") return { tone: "good", Icon: Check, word: t("Covered", "已覆盖") };
  if (verdict === "CONTRADICTED") return { tone: "bad", Icon: X, word: t("Contradicted", "说错了") };
  return { tone: "info", Icon: Circle, word: t("Missed", "未提到") };
}

export function Points({ points }: { points: Point[] }) {
  if (points.length === 0) return null;
  return (
    <ul class="points">
      {points.map((point) => {
        const { tone, Icon, word } = lookOf(point);
        return (
          <li key={point.point} class={tone}>
            <Icon aria-hidden />
            <span class="grow">
              {point.point}
              {point.quote && <q class="visually-hidden">{point.quote}</q>}
            </span>
            <small>{word}</small>
          </li>
        );
      })}
    </ul>
  );
}
