import { Trash2 } from "lucide-preact";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { ownKey } from "../api/session";
import type { Interview } from "../api/types";
import { caption, formatDay } from "../lib/format";
import { t } from "../lib/language";
import { forget } from "../lib/storage";
import { Confirm } from "../ui/Dialog";
import { toneOf } from "../ui/scores";
import { Badge } from "../ui/status";

/** As in the report, an interview that was cut short gets no grade. */
export const gradeOf = (interview: Interview) => (interview.complete ? interview.overall_score : null);

async function remove(id: string): Promise<void> {
  await reply(api.DELETE("/v1/interviews/{id}", byId(id)));
  forget(ownKey(`interview.${id}.`));
}

export function InterviewList({ interviews, deletable }: { interviews: Interview[]; deletable?: boolean }) {
  return (
    <ul class="items">
      {interviews.map((interview) => {
        const { id, state, answered_count, question_count } = interview;
        const title = interview.title || t("Interview", "面试");
        return (
          <li key={id}>
            <div class="grow">
              <a href={state === "FINISHED" ? `/interviews/${id}/report` : `/interviews/${id}`}>{title}</a>
              <small>
                {caption(
                  formatDay(interview.created_at),
                  question_count > 0 &&
                    t(`${answered_count} of ${question_count} answered`, `已答 ${answered_count}/${question_count} 题`),
                )}
              </small>
            </div>
            <Standing interview={interview} />
            {deletable && (
              <Confirm
                icon={Trash2}
                label={t(`Delete ${title}`, `删除 ${title}`)}
                verb={t("Delete", "删除")}
                question={t("Delete this interview?", "删除这场面试？")}
                consequence={t(
                  "Its answers, retries and report are removed for good. So are your conversations with the coach about it and, in other conversations, the questions and replies that drew on it.",
                  "其中的回答、重答和报告将被永久删除。围绕这场面试的教练对话，以及其他对话中引用过它的问答，也会一并删除。",
                )}
                action={() => remove(id)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Standing({ interview }: { interview: Interview }) {
  const grade = gradeOf(interview);
  if (interview.state === "FAILED") return <Badge tone="bad">{t("Failed", "失败")}</Badge>;
  if (interview.state !== "FINISHED") return <Badge>{t("Open", "进行中")}</Badge>;
  if (!interview.complete) return <Badge>{t("Ended early", "提前结束")}</Badge>;
  return grade === null ? <Badge>{t("Being marked", "评分中")}</Badge> : <Badge tone={toneOf(grade)}>{grade}</Badge>;
}
