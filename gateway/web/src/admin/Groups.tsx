import { useQuery } from "@tanstack/preact-query";
import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useChange } from "../api/cache";
import { allPages, api, reply } from "../api/client";
import { formatCount } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Form, TextField } from "../ui/fields";
import { Card } from "../ui/layout";
import { Failure } from "../ui/status";

export const useGroups = () =>
  useQuery({
    queryKey: ["groups"],
    queryFn: async () =>
      (await allPages((query) => api.GET("/v1/admin/groups", { params: { query } }))).flatMap((page) => page.groups),
  });

export function Groups() {
  const groups = useGroups();
  const [name, setName] = useState("");
  const create = useChange(() => reply(api.POST("/v1/admin/groups", { body: { name } })), {
    onSuccess: () => setName(""),
  });
  return (
    <Card
      title={t("Groups", "小组")}
      lead={t("A group can share library documents, and has a budget.", "小组成员可以共享资料，并共用一份额度。")}
    >
      {!!groups.data?.length && (
        <ul class="items">
          {groups.data.map(({ id, name, member_count }) => (
            <li key={id}>
              <div class="grow">
                <strong>{name}</strong>
                <small>{formatCount(member_count ?? 0, "member", "名成员")}</small>
              </div>
              <Confirm
                icon={Trash2}
                label={t(`Delete ${name}`, `删除 ${name}`)}
                verb={t("Delete", "删除")}
                question={t(`Delete ${name}?`, `删除“${name}”？`)}
                consequence={t(
                  "Its members keep their accounts, and lose the documents that others shared with it.",
                  "成员的账户不受影响，但将无法再查看他人共享到该小组的文档。",
                )}
                action={() => reply(api.DELETE("/v1/admin/groups/{group_id}", { params: { path: { group_id: id } } }))}
              />
            </li>
          ))}
        </ul>
      )}
      <Form onSubmit={create.mutate} class="row bottom">
        <TextField label={t("New group", "新小组")} value={name} onValue={setName} required />
        <Button type="submit" icon={Plus} busy={create.isPending}>
          {t("Add group", "添加小组")}
        </Button>
      </Form>
      <Failure error={create.error ?? groups.error} />
    </Card>
  );
}
