import "./feedback.css";
import { Check, Circle, X } from "lucide-preact";
import type { Evaluation } from "../api/types";
import { t } from "../lib/language";

type Point = Evaluation["points"][number];

/** Cuts an answer wherever a quote begins or ends, and pairs each piece with the points that quote it. */
function piecesOf(answer: string, points: Point[]) {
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

export function MarkedAnswer({ answer, points = [] }: { answer: string; points?: Point[] }) {
  return (
    <p class="answer written">
      {piecesOf(answer, points).map(({ cut, text, points }) =>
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

function lookOf({ verdict }: Point) {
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
