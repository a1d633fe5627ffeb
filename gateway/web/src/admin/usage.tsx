import { useQuery } from "@tanstack/preact-query";
import { ChartColumn } from "lucide-preact";
import { useState } from "preact/hooks";
import { useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import type { Budgets } from "../api/types";
import { formatNumber } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, NumberField, Segments } from "../ui/fields";
import { Card, Table } from "../ui/layout";
import { Plot } from "../ui/Plot";
import { Empty, Failure, Loaded, More, Notice } from "../ui/status";
import { nameOfStage } from "./Bindings";

async function namedUsage(query: { days: number; group_by: string; page_token: string }) {
  const page = await reply(api.GET("/v1/admin/usage", { params: { query } }));
  const user_ids = page.rows.map(({ user_id }) => user_id).filter(Boolean);
  const users =
    user_ids.length > 0
      ? (await reply(api.GET("/v1/admin/users", { params: { query: { user_ids, page_size: 100 } } }))).users
      : [];
  const rows = page.rows.map((row) => {
    const username = users.find(({ id }) => id === row.user_id)?.username ?? row.user_id;
    const person =
      row.user_id === "deleted" ? t("Deleted accounts and expired records", "已删除的账户和过期记录") : username;
    return { ...row, name: row.day || row.provider || person };
  });
  return { data: { ...page, rows } };
}

export function Usage() {
  const [view, setView] = useState({ days: 30, group_by: "day" });
  const query = usePages(["usage", view], (page_token) => namedUsage({ ...view, page_token }));
  const rows = query.data?.pages.flatMap((page) => page.rows) ?? [];
  const groupings = {
    day: t("Day", "日期"),
    user: t("User", "用户"),
    stage: t("Stage", "环节"),
    provider: t("Provider", "服务商"),
  };
  return (
    <Card title={t("Model usage", "模型用量")}>
      <div class="columns">
        <Segments
          label={t("By", "汇总方式")}
          value={view.group_by}
          onValue={(group_by) => setView({ ...view, group_by })}
          options={Object.entries(groupings)}
        />
        <Segments
          label={t("Period", "时间范围")}
          value={view.days}
          onValue={(days) => setView({ ...view, days })}
          options={[7, 30, 90].map((days) => [days, t(`${days} days`, `${days} 天`)])}
        />
      </div>
      <Loaded query={query}>
        {() =>
          rows.length === 0 ? (
            <Empty icon={ChartColumn}>
              {t("No tokens were used. The built-in models are free.", "没有消耗 token。内置模型是免费的。")}
            </Empty>
          ) : (
            <>
              {view.group_by === "day" && rows.length > 1 && (
                <Plot
                  kind="bar"
                  title={t("Tokens a day", "每日 token")}
                  points={rows.map((row) => [row.day.slice(5), row.prompt_tokens + row.completion_tokens])}
                />
              )}
              <Table
                label={t("Usage figures", "用量明细")}
                columns={[
                  groupings[view.group_by as keyof typeof groupings],
                  t("Calls", "调用次数"),
                  t("Tokens in", "输入 token"),
                  t("Tokens out", "输出 token"),
                  t("Cost", "费用"),
                ]}
                rows={rows.map((row) => [
                  row.name || nameOfStage(row.stage) || t("The system", "系统"),
                  ...[row.calls, row.prompt_tokens, row.completion_tokens].map((count) => formatNumber(count)),
                  formatNumber(row.cost, 4),
                ])}
              />
            </>
          )
        }
      </Loaded>
      <More query={query} />
    </Card>
  );
}

export function BudgetForm() {
  const query = useQuery({ queryKey: ["budgets"], queryFn: () => reply(api.GET("/v1/admin/budgets")) });
  const [edits, setEdits] = useState<Partial<Budgets>>({});
  const save = useChange((budgets: Budgets) => reply(api.PUT("/v1/admin/budgets", { body: { budgets } })));
  const labels: [keyof Budgets, string][] = [
    ["user_per_day", t("Each user, a day", "每位用户每天")],
    ["group_per_day", t("Each group, a day", "每个小组每天")],
    ["system_per_minute", t("Everyone, a minute", "全站每分钟")],
    ["system_per_day", t("Everyone, a day", "全站每天")],
  ];
  const edit = (change: Partial<Budgets>) => {
    setEdits({ ...edits, ...change });
    save.reset();
  };
  return (
    <Card
      title={t("Budgets", "额度")}
      lead={t("In tokens. 0 is no limit, and days are UTC.", "单位为 token，0 表示不限，按 UTC 日期计算。")}
    >
      <Loaded query={query}>
        {(saved) => {
          const budgets = { ...saved, ...edits };
          return (
            <Form onSubmit={() => save.mutate(budgets)} class="row bottom">
              {labels.map(([field, label]) => (
                <NumberField
                  key={field}
                  label={label}
                  value={budgets[field]}
                  onValue={(value) => edit({ [field]: value })}
                />
              ))}
              <Button type="submit" busy={save.isPending}>
                {t("Save budgets", "保存额度")}
              </Button>
            </Form>
          );
        }}
      </Loaded>
      <Failure error={save.error} />
      {save.isSuccess && <Notice tone="good">{t("The budgets are in force.", "额度已生效。")}</Notice>}
    </Card>
  );
}
