import { useQuery } from "@tanstack/preact-query";
import { Repeat } from "lucide-preact";
import { api, reply } from "../api/client";
import { formatDay } from "../lib/format";
import { language, t } from "../lib/language";
import { useStartInterview } from "../start/plan";
import { Button } from "../ui/Button";
import { Card } from "../ui/layout";
import { Failure } from "../ui/status";

const TOPICS_A_SITTING = 5;

/** Starts a short interview on topics of the bank. */
export function PractiseButton({ topics, children }: { topics: string[]; children: string }) {
  const start = useStartInterview();
  const plan = { topics, language: language.value, question_count: Math.max(3, topics.length) };
  return (
    <>
      <Button icon={Repeat} busy={start.isPending} onClick={() => start.mutate(plan)}>
        {children}
      </Button>
      <Failure error={start.error} />
    </>
  );
}

/** With `withinDays`, it also looks ahead. With nothing to list, it shows nothing. */
export function DueTopics({ withinDays = 0 }: { withinDays?: number }) {
  const query = { language: language.value, within_days: withinDays };
  const { data } = useQuery({
    queryKey: ["reviews", query],
    queryFn: () => reply(api.GET("/v1/reviews", { params: { query } })),
  });
  if (!data?.topics.length) return null;
  const first = data.topics.slice(0, TOPICS_A_SITTING);
  const askable = first.filter(({ in_bank }) => in_bank).map(({ topic }) => topic);
  return (
    <Card title={first[0]?.due ? t("Due for review", "待复习") : t("Coming up for review", "即将复习")}>
      <ul class="items">
        {first.map(({ topic, name, due, due_at }) => (
          <li key={topic}>
            <span class="grow">{name}</span>
            <small>{due ? t("Now", "现在") : formatDay(due_at)}</small>
          </li>
        ))}
      </ul>
      {askable.length > 0 && <PractiseButton topics={askable}>{t("Review now", "开始复习")}</PractiseButton>}
    </Card>
  );
}
