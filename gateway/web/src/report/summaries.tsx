import type { Report } from "../api/types";
import { nameOfEvaluator, paceUnitOf } from "../feedback/TurnView";
import { caption, formatClock, formatCount, formatNumber, formatPercent } from "../lib/format";
import { t, tagOf } from "../lib/language";
import { Card, Figures } from "../ui/layout";
import { Plot } from "../ui/Plot";
import { Bars, ScoreRing } from "../ui/scores";

const asBar = (label: string, score: number) => ({ label, earned: score, out_of: 100 });

export function Overview({ report }: { report: Report }) {
  const { radar, answered_count, question_count, skipped_count } = report;
  const lang = tagOf(report.language);
  return (
    <section class="card overview" aria-label={t("Overview", "总览")}>
      <div class="stack loose">
        <div class="headline">
          {report.complete && !report.questions.some(({ waiting }) => waiting) && (
            <ScoreRing large score={report.overall_score} />
          )}
          <div class="heading">
            <h2 lang={lang}>{report.headline}</h2>
            <p class="muted">
              {report.complete
                ? caption(
                    t(
                      `${answered_count} of ${question_count} answered`,
                      `共 ${question_count} 题，已答 ${answered_count} 题`,
                    ),
                    skipped_count > 0 && t(`${skipped_count} skipped`, `跳过 ${skipped_count} 题`),
                  )
                : t("A grade is given once every question has been reached.", "问完所有题目后才会给出总评。")}
            </p>
          </div>
        </div>
        {report.next_steps.length > 0 && (
          <div class="stack tight">
            <h3>{t("What to do next", "下一步")}</h3>
            <ol lang={lang}>
              {report.next_steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </div>
        )}
      </div>
      <div class="stack">
        {radar.length >= 3 ? (
          <Plot
            kind="radar"
            title={t("Scores by criterion", "各维度得分")}
            points={radar.map(({ label, score }) => [label, score])}
          />
        ) : (
          <Bars bars={radar.map(({ label, score }) => asBar(label, score))} />
        )}
      </div>
    </section>
  );
}

export function Topics({ report: { topics } }: { report: Report }) {
  if (topics.length < 2) return null;
  return (
    <Card title={t("By topic", "各主题得分")}>
      <Bars bars={topics.map(({ topic, score }) => asBar(topic, score))} />
    </Card>
  );
}

export function ResumeReview({ report: { resume, language } }: { report: Report }) {
  if (!resume) return null;
  return (
    <Card
      title={t("Your resume", "简历评估")}
      lead={nameOfEvaluator(resume.evaluator)}
      actions={<ScoreRing score={resume.score} />}
    >
      <Bars bars={resume.marks} />
      <ul class="small" lang={tagOf(language)}>
        {resume.advice.map((advice) => (
          <li key={advice}>{advice}</li>
        ))}
      </ul>
    </Card>
  );
}

export function Presence({ report: { delivery, demeanor } }: { report: Report }) {
  const notScored = t("Not part of your score", "不计入得分");
  const remarks = new Set(demeanor?.readings.map(({ remark }) => remark).filter(Boolean));
  return (
    <>
      {delivery && (
        <Card title={t("How you spoke", "语音表现")} lead={notScored}>
          <Figures
            figures={[
              [t("Time speaking", "说话时长"), formatClock(delivery.duration_seconds)],
              [
                t(`Pace, ${paceUnitOf(delivery)}`, `语速（${paceUnitOf(delivery)}）`),
                formatNumber(delivery.pace_per_minute),
              ],
              [t("Long pauses", "长停顿"), formatNumber(delivery.long_pause_count)],
              [t("Filler words", "口头禅"), formatNumber(delivery.filler_count)],
            ]}
          />
          {delivery.fillers.length > 0 && (
            <small>{caption(...delivery.fillers.map(({ word, count }) => `${word} ×${count}`))}</small>
          )}
        </Card>
      )}
      {demeanor && (
        <Card
          title={t("On camera", "镜头表现")}
          lead={caption(formatCount(demeanor.readings.length, "reading", "次测量"), notScored)}
        >
          {demeanor.eye_contact !== null && (
            <Figures figures={[[t("Eye contact", "眼神交流"), formatPercent(demeanor.eye_contact)]]} />
          )}
          <Bars
            bars={[
              asBar(t("Steady", "镇定"), 100 - demeanor.panic_level),
              asBar(t("Attentive", "专注"), demeanor.seriousness_level),
              asBar(t("Overall", "综合"), demeanor.composite_level),
            ]}
          />
          {[...remarks].slice(-3).map((remark) => (
            <small key={remark}>{remark}</small>
          ))}
        </Card>
      )}
    </>
  );
}
