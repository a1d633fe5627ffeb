import { useQuery } from "@tanstack/preact-query";
import { RefreshCw } from "lucide-preact";
import { useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { caption, formatCount, formatNumber, formatPercent, formatTime } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Card, Figures } from "../ui/layout";
import { Badge, Failure, Loaded, More, Notice } from "../ui/status";

const refetchInterval = 5000;

export function Breakers() {
  const query = useQuery({
    queryKey: ["breakers"],
    queryFn: () => reply(api.GET("/v1/admin/breakers")),
    refetchInterval,
  });
  const reset = useChange((name: string) =>
    reply(api.POST("/v1/admin/breakers/{name}/reset", { params: { path: { name } } })),
  );
  return (
    <Card
      title={t("Breakers", "熔断器")}
      lead={t(
        "A provider that keeps failing is skipped until it recovers.",
        "持续出错的服务商会被暂时跳过，直到恢复。",
      )}
    >
      <Loaded query={query}>
        {({ breakers }) => (
          <ul class="items">
            {breakers.length === 0 && <li class="muted">{t("There are no providers.", "还没有服务商。")}</li>}
            {breakers.map(({ provider, state, failure_rate, slow_rate, running, queued, last_error }) => (
              <li key={provider} class="wrap">
                <div class="grow">
                  <strong>{provider}</strong>
                  <small>
                    {t(
                      `${formatPercent(failure_rate)} failed · ${formatPercent(slow_rate)} slow · ${running} running · ${queued} queued`,
                      `失败 ${formatPercent(failure_rate)} · 缓慢 ${formatPercent(slow_rate)} · 进行中 ${running} · 排队 ${queued}`,
                    )}
                  </small>
                  <small>{last_error}</small>
                </div>
                {state === "CLOSED" ? (
                  <Badge tone="good">{t("In use", "正常")}</Badge>
                ) : (
                  <>
                    {state === "OPEN" ? (
                      <Badge tone="bad">{t("Skipped", "已熔断")}</Badge>
                    ) : (
                      <Badge tone="warn">{t("On trial", "试探中")}</Badge>
                    )}
                    <Button busy={reset.isPending} onClick={() => reset.mutate(provider)}>
                      {t("Reset", "重置")}
                    </Button>
                  </>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Failure error={reset.error} />
    </Card>
  );
}

export function Repairs() {
  const backlog = useQuery({
    queryKey: ["backlog"],
    queryFn: () => reply(api.GET("/v1/admin/repairs/backlog")),
    refetchInterval,
  });
  const query = usePages(["repairs", backlog.data?.dead_letters], (page_token) =>
    api.GET("/v1/admin/repairs", { params: { query: { page_token } } }),
  );
  const letters = query.data?.pages.flatMap((page) => page.dead_letters) ?? [];
  const replay = useChange((ids: string[]) => reply(api.POST("/v1/admin/repairs/replay", { body: { ids } })));
  const replayAll = letters.length > 0 && (
    <Button icon={RefreshCw} busy={replay.isPending} onClick={() => replay.mutate([])}>
      {t("Replay all", "全部重放")}
    </Button>
  );
  return (
    <Card
      title={t("Repairs", "补偿任务")}
      lead={t(
        "Answers taken during a database outage, on their way to the archive.",
        "数据库故障期间收到的回答会在这里排队归档。",
      )}
      actions={replayAll}
    >
      <Loaded query={backlog}>
        {({ waiting, dead_letters }) => (
          <Figures
            figures={[
              [t("Waiting", "等待中"), formatNumber(waiting)],
              [t("Dead letters", "死信"), formatNumber(dead_letters)],
            ]}
          />
        )}
      </Loaded>
      {letters.length > 0 && (
        <ul class="items">
          {letters.map(({ id, interview_id, sequences, cause, queued_at }) => (
            <li key={id}>
              <div class="grow">
                {cause}
                <small>
                  {caption(formatTime(queued_at), interview_id, formatCount(sequences.length, "turn", "轮"))}
                </small>
              </div>
              <Button look="quiet" busy={replay.isPending} onClick={() => replay.mutate([id])}>
                {t("Replay", "重放")}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <More query={query} />
      <Failure error={replay.error ?? query.error} />
      {replay.data && (
        <Notice tone="good">
          {t(`Queued again: ${replay.data.replayed}.`, `已重新排队 ${replay.data.replayed} 项。`)}
        </Notice>
      )}
    </Card>
  );
}
