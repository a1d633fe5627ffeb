import { useQuery } from "@tanstack/preact-query";
import { Pencil, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useChange } from "../api/cache";
import { api, reply } from "../api/client";
import type { Binding } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form, Select, TextField } from "../ui/fields";
import { Card } from "../ui/layout";
import { Badge, Failure, Loaded } from "../ui/status";
import { useProviders } from "./Providers";

const MOST_TARGETS = 5;

export function nameOfStage(stage: string): string {
  const names: Record<string, string> = {
    EXTRACTION: t("Writing questions", "出题"),
    EVALUATION: t("Scoring answers", "评分"),
    FOLLOW_UP: t("Follow-ups", "追问"),
    DEMEANOR: t("Reading camera frames", "仪态分析"),
    REPORT: t("Closing remarks", "总评"),
    CHAT: t("Coach chat", "教练对话"),
    SPEECH: t("Reading aloud", "朗读"),
    EMBEDDING: t("Library embeddings", "资料库向量"),
    RERANK: t("Search reranking", "检索重排"),
  };
  return names[stage.toUpperCase()] ?? stage;
}

export function Bindings() {
  const query = useQuery({ queryKey: ["bindings"], queryFn: () => reply(api.GET("/v1/admin/bindings")) });
  const names = useProviders().data?.providers.map(({ name }) => name) ?? [];
  const [editing, setEditing] = useState<Binding | null>(null);
  if (names.length === 0) return null;
  return (
    <Card
      title={t("Stages", "各环节")}
      lead={t("Each stage tries its providers in order.", "每个环节按顺序尝试所列的服务商。")}
    >
      <Loaded query={query}>
        {({ bindings }) => (
          <ul class="items">
            {bindings.map((binding) => {
              const name = nameOfStage(binding.stage);
              const order = binding.targets.map(({ provider, model }) => (model ? `${provider} / ${model}` : provider));
              return (
                <li key={binding.stage}>
                  <div class="grow">
                    {name}
                    <small>{order.join(" → ") || t("No provider", "未使用服务商")}</small>
                  </div>
                  {binding.customised && <Badge>{t("Customised", "已自定义")}</Badge>}
                  <Button
                    look="quiet"
                    icon={Pencil}
                    label={t(`Edit ${name}`, `编辑${name}`)}
                    onClick={() => setEditing(binding)}
                  />
                </li>
              );
            })}
          </ul>
        )}
      </Loaded>
      {editing && <Editor binding={editing} providers={names} onClose={() => setEditing(null)} />}
    </Card>
  );
}

function Editor({ binding, providers, onClose }: { binding: Binding; providers: string[]; onClose: () => void }) {
  const [targets, setTargets] = useState(binding.targets);
  const params = { path: { stage: binding.stage } };
  const save = useChange(() => reply(api.PUT("/v1/admin/bindings/{stage}", { params, body: { targets } })), {
    onSuccess: onClose,
  });
  const reset = useChange(() => reply(api.DELETE("/v1/admin/bindings/{stage}", { params })), { onSuccess: onClose });
  return (
    <Dialog title={nameOfStage(binding.stage)} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        {targets.map((target, place) => (
          <div class="row bottom" key={place}>
            <Select
              label={t(`Provider ${place + 1}`, `服务商 ${place + 1}`)}
              value={target.provider}
              options={providers.map((name) => [name, name])}
              onValue={(provider) => setTargets(targets.with(place, { ...target, provider }))}
            />
            <TextField
              label={t("Model", "模型")}
              placeholder={t("The provider's own", "默认模型")}
              value={target.model}
              onValue={(model) => setTargets(targets.with(place, { ...target, model }))}
            />
            <Button
              look="quiet"
              icon={X}
              label={t("Remove", "移除")}
              onClick={() => setTargets(targets.toSpliced(place, 1))}
            />
          </div>
        ))}
        <Failure error={save.error ?? reset.error} />
        <div class="spread wrap">
          <Button
            look="quiet"
            icon={Plus}
            disabled={targets.length >= MOST_TARGETS}
            onClick={() => setTargets([...targets, { provider: providers[0] ?? "", model: "" }])}
          >
            {t("Add a step", "添加一项")}
          </Button>
          <div class="row">
            {binding.customised && (
              <Button busy={reset.isPending} onClick={() => reset.mutate()}>
                {t("Use the default", "恢复默认")}
              </Button>
            )}
            <Button type="submit" look="primary" busy={save.isPending}>
              {t("Save", "保存")}
            </Button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
