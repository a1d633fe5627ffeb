import { useQuery } from "@tanstack/preact-query";
import { Pencil, PlugZap, Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import type { NamedProvider } from "../api/types";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Card } from "../ui/layout";
import { Empty, Failure, Loaded, Notice } from "../ui/status";
import { Checks, ProviderForm } from "./ProviderForm";

export const useProviders = () =>
  useQuery({ queryKey: ["providers"], queryFn: () => reply(api.GET("/v1/admin/providers")) });

export function Providers() {
  const query = useProviders();
  const [editing, setEditing] = useState<{ existing?: NamedProvider } | null>(null);
  const add = (
    <Button icon={Plus} onClick={() => setEditing({})}>
      {t("Add a provider", "添加服务商")}
    </Button>
  );
  return (
    <Card title={t("Providers", "服务商")} actions={add}>
      <Loaded query={query}>
        {({ providers }) => (
          <>
            {providers.length === 0 ? (
              <Empty icon={PlugZap}>
                {t(
                  "None yet, so the built-in interviewer does everything.",
                  "还没有服务商，目前全部由内置面试官处理。",
                )}
              </Empty>
            ) : (
              <ul class="items">
                {providers.map((existing) => (
                  <Row key={existing.name} named={existing} onEdit={() => setEditing({ existing })} />
                ))}
              </ul>
            )}
            {editing && (
              <Dialog
                title={editing.existing?.name ?? t("Add a provider", "添加服务商")}
                onClose={() => setEditing(null)}
              >
                <ProviderForm
                  {...editing}
                  takenNames={providers.map(({ name }) => name)}
                  onSaved={() => setEditing(null)}
                />
              </Dialog>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function Row({
  named: { name, provider, read_only, key_locked },
  onEdit,
}: {
  named: NamedProvider;
  onEdit: () => void;
}) {
  const test = useAction({ mutationFn: () => reply(api.POST("/v1/admin/provider-checks", { body: { name } })) });
  return (
    <li class="wrap">
      <div class="grow">
        <strong>{name}</strong>
        <small>
          {caption(provider?.model, provider?.base_url, read_only && t("set in the configuration", "来自配置文件"))}
        </small>
      </div>
      <div class="row">
        <Button look="quiet" icon={PlugZap} busy={test.isPending} onClick={() => test.mutate()}>
          {t("Test", "测试")}
        </Button>
        {!read_only && (
          <>
            <Button look="quiet" icon={Pencil} label={t(`Edit ${name}`, `编辑 ${name}`)} onClick={onEdit} />
            <Confirm
              icon={Trash2}
              label={t(`Remove ${name}`, `移除 ${name}`)}
              verb={t("Remove", "移除")}
              question={t(`Remove ${name}?`, `移除 ${name}？`)}
              consequence={t("Its key is deleted, and no stage will use it.", "其密钥将被删除，各环节也不再使用它。")}
              action={() => reply(api.DELETE("/v1/admin/providers/{name}", { params: { path: { name } } }))}
            />
          </>
        )}
      </div>
      {key_locked && (
        <Notice tone="warn">
          {t(
            "Its key was encrypted by another installation. Edit it, and enter the key again.",
            "它的密钥由另一套安装加密，无法读取。请编辑并重新填写密钥。",
          )}
        </Notice>
      )}
      {test.data && <Checks checks={test.data.checks} />}
      <Failure error={test.error} />
    </li>
  );
}
