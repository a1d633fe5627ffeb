import { Plus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { formatDay } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { CheckList, Form, NumberField, TextField } from "../ui/fields";
import { Card } from "../ui/layout";
import { Failure, More } from "../ui/status";
import { useGroups } from "./Groups";
import { Secret } from "./Secret";

export function Invites() {
  const query = usePages(["invites"], (page_token) =>
    api.GET("/v1/admin/invites", { params: { query: { page_token } } }),
  );
  const invites = query.data?.pages.flatMap((page) => page.invites) ?? [];
  const [inviting, setInviting] = useState(false);
  const invite = (
    <Button icon={Plus} onClick={() => setInviting(true)}>
      {t("New invite", "新建邀请")}
    </Button>
  );
  return (
    <Card
      title={t("Invites", "邀请")}
      lead={t(
        "A link that lets people register, and puts them in groups.",
        "通过邀请链接注册的用户会自动加入指定的小组。",
      )}
      actions={invite}
    >
      {invites.length > 0 && (
        <ul class="items">
          {invites.map(({ id, note, uses, max_uses, expires_at }) => (
            <li key={id}>
              <div class="grow">
                <strong>{note || t("Invite", "邀请")}</strong>
                <small>
                  {t(
                    `${uses} of ${max_uses} used · until ${formatDay(expires_at)}`,
                    `已用 ${uses}/${max_uses} 次 · ${formatDay(expires_at)}到期`,
                  )}
                </small>
              </div>
              <Confirm
                icon={Trash2}
                label={t(`Withdraw ${note}`, `撤回 ${note}`)}
                verb={t("Withdraw", "撤回")}
                question={t("Withdraw this invite?", "撤回这份邀请？")}
                consequence={t(
                  "Its link stops working. Accounts made with it stay.",
                  "链接将失效，已注册的账户不受影响。",
                )}
                action={() =>
                  reply(api.DELETE("/v1/admin/invites/{invite_id}", { params: { path: { invite_id: id } } }))
                }
              />
            </li>
          ))}
        </ul>
      )}
      <More query={query} />
      <Failure error={query.error} />
      {inviting && <NewInvite onClose={() => setInviting(false)} />}
    </Card>
  );
}

function NewInvite({ onClose }: { onClose: () => void }) {
  const groups = useGroups().data ?? [];
  const [body, setBody] = useState({ note: "", max_uses: 1, valid_days: 14, group_ids: [] as string[] });
  const create = useChange(() => reply(api.POST("/v1/admin/invites", { body })));
  return (
    <Dialog title={t("New invite", "新建邀请")} onClose={onClose}>
      {create.data ? (
        <Secret label={t("Invite link", "邀请链接")} value={`${location.origin}/join#${create.data.code}`} />
      ) : (
        <Form onSubmit={create.mutate}>
          <TextField
            label={t("Who it is for", "邀请对象")}
            value={body.note}
            onValue={(note) => setBody({ ...body, note })}
          />
          <div class="row">
            <NumberField
              label={t("People", "人数")}
              value={body.max_uses}
              onValue={(max_uses) => setBody({ ...body, max_uses })}
            />
            <NumberField
              label={t("Days valid", "有效天数")}
              value={body.valid_days}
              onValue={(valid_days) => setBody({ ...body, valid_days })}
            />
          </div>
          {groups.length > 0 && (
            <CheckList
              label={t("Groups to join", "加入的小组")}
              value={body.group_ids}
              onValue={(group_ids) => setBody({ ...body, group_ids })}
              options={groups.map(({ id, name }) => [id, name])}
            />
          )}
          <Failure error={create.error} />
          <div class="row end">
            <Button type="submit" look="primary" busy={create.isPending}>
              {t("Create link", "生成链接")}
            </Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
