import { useQuery } from "@tanstack/preact-query";
import { PlugZap } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction, useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { explain } from "../api/explain";
import { Problem } from "../api/problem";
import type { NamedProvider, Preset, ProviderCheck } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, NumberField, Select, TextField } from "../ui/fields";
import { Disclosure } from "../ui/layout";
import { Failure, Loaded, Notice } from "../ui/status";

interface Props {
  existing?: NamedProvider;
  takenNames: string[];
  onSaved: () => void;
}

type Settings = Partial<NonNullable<NamedProvider["provider"]>>;

const settingsOf = (preset?: Preset): Settings => ({
  preset: preset?.name,
  base_url: preset?.base_url,
  model: preset?.model,
});

function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}-${number}`;
  return name;
}

export function ProviderForm(props: Props) {
  const presets = useQuery({ queryKey: ["presets"], queryFn: () => reply(api.GET("/v1/admin/presets")) });
  return <Loaded query={presets}>{({ presets }) => <Fields presets={presets} {...props} />}</Loaded>;
}

function Fields({ presets, existing, takenNames, onSaved }: Props & { presets: Preset[] }) {
  const [provider, setProvider] = useState<Settings>(existing?.provider ?? settingsOf(presets[0]));
  const [key, setKey] = useState("");
  const name = existing?.name ?? freeName(provider.preset ?? "model", takenNames);
  const body = { provider, api_key: key.trim() || (existing?.has_key ? null : "") };
  const test = useAction({
    mutationFn: () => reply(api.POST("/v1/admin/provider-checks", { body: { name, ...body } })),
  });
  const save = useChange(async () => {
    // Settings that fail are saved only on a second press, with the failure in view.
    if (!test.data && !(await test.mutateAsync()).ok) return;
    await reply(api.PUT("/v1/admin/providers/{name}", { params: { path: { name } }, body }));
    onSaved();
  });
  const change = (changed: Settings) => {
    setProvider({ ...provider, ...changed });
    test.reset();
  };
  const preset = presets.find(({ name }) => name === provider.preset);
  const number = (
    field: "requests_per_second" | "max_concurrency" | "deadline_scale" | "prompt_price" | "completion_price",
  ) => ({
    value: provider[field] ?? 0,
    onValue: (value: number) => change({ [field]: value }),
  });
  const text = (field: "base_url" | "model" | "voice" | "extra_body") => ({
    value: provider[field] ?? "",
    onValue: (value: string) => change({ [field]: value }),
    spellcheck: false,
  });
  return (
    <Form onSubmit={save.mutate}>
      <div class="columns">
        <Select
          label={t("Provider", "服务商")}
          value={provider.preset ?? ""}
          options={presets.map(({ name, label }) => [name, label])}
          onValue={(name) => {
            change(settingsOf(presets.find((preset) => preset.name === name)));
            // One provider's key must never be sent to another.
            setKey("");
          }}
        />
        <TextField
          label={preset?.needs_key ? t("API key", "API 密钥") : t("API key (optional)", "API 密钥（选填）")}
          placeholder={existing?.has_key ? t("Leave empty to keep the saved key", "留空则沿用已保存的密钥") : ""}
          type="password"
          autocomplete="new-password"
          value={key}
          onValue={(key) => {
            setKey(key);
            test.reset();
          }}
        />
        <TextField label={t("Address", "接口地址")} type="url" required {...text("base_url")} />
        <TextField label={t("Model", "模型")} {...text("model")} />
      </div>
      <Disclosure summary={t("Limits, prices and more", "限流、价格及其他")}>
        <div class="columns">
          <NumberField
            label={t("Requests a second", "每秒请求数")}
            hint={t("0 is no limit.", "0 表示不限。")}
            {...number("requests_per_second")}
          />
          <NumberField
            label={t("Calls at once", "并发数")}
            hint={t("0 is the usual.", "0 表示默认。")}
            {...number("max_concurrency")}
          />
          <NumberField
            label={t("Price of a million prompt tokens", "每百万输入 token 价格")}
            {...number("prompt_price")}
          />
          <NumberField
            label={t("Price of a million reply tokens", "每百万输出 token 价格")}
            {...number("completion_price")}
          />
          <NumberField
            label={t("Deadline multiplier", "超时倍数")}
            hint={t("Up to 6, for a slow model.", "模型较慢时可调大，最多 6。")}
            {...number("deadline_scale")}
          />
          <TextField label={t("Voice", "朗读音色")} {...text("voice")} />
        </div>
        <TextField label={t("Extra request fields, as JSON", "附加请求字段（JSON）")} {...text("extra_body")} />
      </Disclosure>
      {test.data && <Checks checks={test.data.checks} />}
      <Failure error={test.error ?? save.error} />
      <div class="row end">
        <Button icon={PlugZap} busy={test.isPending} onClick={() => test.mutate()}>
          {t("Test connection", "测试连接")}
        </Button>
        <Button type="submit" look="primary" busy={save.isPending}>
          {test.data?.ok === false ? t("Save anyway", "仍然保存") : t("Save", "保存")}
        </Button>
      </div>
    </Form>
  );
}

export function Checks({ checks }: { checks: ProviderCheck[] }) {
  const failed = checks.filter(({ ok }) => !ok);
  return (
    <Notice tone={failed.length > 0 ? "bad" : "good"}>
      {failed.length === 0 && <strong>{t("The connection works.", "连接正常。")}</strong>}
      {failed.map(({ name, reason, detail }) => (
        <p key={name}>{explain(new Problem(reason, detail))}</p>
      ))}
      <p class="small">{checks.map(({ name, ok }) => `${ok ? "✓" : "✗"} ${name}`).join("\u2003")}</p>
    </Notice>
  );
}
