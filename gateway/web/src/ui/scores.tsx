import { t } from "../lib/language";

export const toneOf = (score: number) => (score >= 60 ? "good" : score >= 40 ? "warn" : "bad");

export function ScoreRing({ score, large }: { score: number; large?: boolean }) {
  return (
    <span
      class={`score-ring ${toneOf(score)} ${large ? "large" : ""}`}
      role="img"
      aria-label={t(`Score: ${score} out of 100`, `得分：${score}，满分 100`)}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        {score > 0 && <circle cx="20" cy="20" r="18" pathLength="100" stroke-dasharray={`${score} 100`} />}
      </svg>
      {score}
    </span>
  );
}

export function Bars({ bars }: { bars: { label: string; earned: number; out_of: number }[] }) {
  return (
    <dl class="bars">
      {bars.map(({ label, earned, out_of }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <span class="bar">
              <span style={{ width: `${(100 * earned) / (out_of || 1)}%` }} />
            </span>
            <span>{out_of === 100 ? earned : `${earned}/${out_of}`}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}
