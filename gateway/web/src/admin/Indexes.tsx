import { useQuery } from "@tanstack/preact-query";
import { RefreshCw, Trash2 } from "lucide-preact";
import { useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Card } from "../ui/layout";
import { Badge, Failure } from "../ui/status";

export function Indexes() {
  const query = useQuery({
    queryKey: ["indexes"],
    queryFn: () => reply(api.GET("/v1/admin/indexes")),
    refetchInterval: ({ state }) => state.data?.indexes.some((index) => index.state === "BUILDING") && 2000,
  });
  const build = useChange(() => reply(api.POST("/v1/admin/indexes")));
  const activate = useChange((id: string) => reply(api.POST("/v1/admin/indexes/{id}/activate", byId(id))));
  const rebuild = (
    <Button icon={RefreshCw} busy={build.isPending} onClick={() => build.mutate()}>
      {t("Build for the current model", "为当前模型构建")}
    </Button>
  );
  return (
    <Card
      title={t("Search indexes", "检索索引")}
      lead={t("One for each embedding model that the library has used.", "资料库用过的每个向量模型各有一份。")}
      actions={rebuild}
    >
      {!!query.data?.indexes.length && (
        <ul class="items">
          {query.data.indexes.map(({ id, model, state, vector_count, chunk_count, error }) => (
            <li key={id} class="wrap">
              <div class="grow">
                {model}
                <small>
                  {caption(
                    t(`${vector_count} of ${chunk_count} passages`, `${vector_count}/${chunk_count} 个片段`),
                    error,
                  )}
                </small>
              </div>
              {state === "ACTIVE" && <Badge tone="good">{t("In use", "使用中")}</Badge>}
              {state === "BUILDING" && <Badge tone="warn">{t("Building", "构建中")}</Badge>}
              {state === "STANDBY" && (
                <Button onClick={() => activate.mutate(id)}>{t("Use this one", "切换到此索引")}</Button>
              )}
              {state !== "ACTIVE" && (
                <Confirm
                  icon={Trash2}
                  label={t(`Delete the index of ${model}`, `删除 ${model} 的索引`)}
                  verb={t("Delete", "删除")}
                  question={t("Delete this index?", "删除此索引？")}
                  consequence={t(
                    "Going back to its model would mean embedding the library again.",
                    "之后若换回该模型，需要重新生成全部向量。",
                  )}
                  action={() => reply(api.DELETE("/v1/admin/indexes/{id}", byId(id)))}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <Failure error={query.error ?? build.error ?? activate.error} />
    </Card>
  );
}
