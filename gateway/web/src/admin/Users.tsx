import { KeyRound, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import type { Account } from "../api/types";
import { caption, formatDay } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { Check, Select, TextField } from "../ui/fields";
import { Card } from "../ui/layout";
import { Badge, Failure, Loaded, More } from "../ui/status";
import { useGroups } from "./Groups";
import { Secret } from "./Secret";

export function Users() {
  const [filter, setFilter] = useState({ query: "", group_id: "" });
  const [managedId, setManagedId] = useState("");
  const groups = useGroups().data ?? [];
  const query = usePages(["users", filter], (page_token) =>
    api.GET("/v1/admin/users", { params: { query: { ...filter, page_token } } }),
  );
  const users = query.data?.pages.flatMap((page) => page.users) ?? [];
  const managed = users.find(({ id }) => id === managedId);
  return (
    <Card title={t("Users", "用户")}>
      <div class="row">
        <TextField
          type="search"
          label={t("Find by name", "按用户名查找")}
          value={filter.query}
          onValue={(query) => setFilter({ ...filter, query })}
        />
        {groups.length > 0 && (
          <Select
            label={t("Group", "小组")}
            value={filter.group_id}
            onValue={(group_id) => setFilter({ ...filter, group_id })}
            options={[["", t("Any", "全部")], ...groups.map(({ id, name }) => [id, name] as const)]}
          />
        )}
      </div>
      <Loaded query={query}>
        {() => (
          <ul class="items">
            {users.length === 0 && <li class="muted">{t("Nobody matches.", "没有符合条件的用户。")}</li>}
            {users.map(({ id, username, admin, disabled, groups, last_seen_at }) => (
              <li key={id}>
                <div class="grow">
                  <strong>{username}</strong>
                  <small>
                    {caption(
                      last_seen_at && t(`Last seen ${formatDay(last_seen_at)}`, `最近使用：${formatDay(last_seen_at)}`),
                      ...groups.map(({ name }) => name),
                    )}
                  </small>
                </div>
                {admin && <Badge tone="good">{t("Admin", "管理员")}</Badge>}
                {disabled && <Badge tone="bad">{t("Disabled", "已停用")}</Badge>}
                <Button
                  look="quiet"
                  label={t(`Manage ${username}`, `管理 ${username}`)}
                  onClick={() => setManagedId(id)}
                >
                  {t("Manage", "管理")}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <More query={query} />
      {managed && <Manage user={managed} onClose={() => setManagedId("")} />}
    </Card>
  );
}

function Manage({ user, onClose }: { user: Account; onClose: () => void }) {
  const groups = useGroups().data ?? [];
  const [password, setPassword] = useState("");
  const params = { path: { user_id: user.id } };
  const disable = useChange((disabled: boolean) =>
    reply(api.PUT("/v1/admin/users/{user_id}/disabled", { params, body: { disabled } })),
  );
  const membership = useChange(({ group_id, member }: { group_id: string; member: boolean }) => {
    const [route, options] = [
      "/v1/admin/groups/{group_id}/members/{user_id}",
      { params: { path: { group_id, user_id: user.id } } },
    ] as const;
    return reply(member ? api.PUT(route, options) : api.DELETE(route, options));
  });
  return (
    <Dialog title={user.username} onClose={onClose}>
      {groups.length > 0 && (
        <fieldset class="field">
          <legend>{t("Groups", "小组")}</legend>
          <div class="check-list">
            {groups.map(({ id, name }) => (
              <Check
                key={id}
                label={name}
                checked={user.groups.some((group) => group.id === id)}
                onValue={(member) => membership.mutate({ group_id: id, member })}
              />
            ))}
          </div>
        </fieldset>
      )}
      {password && <Secret label={t("New password", "新密码")} value={password} />}
      <Failure error={disable.error ?? membership.error} />
      {user.admin ? (
        <p class="muted small">
          {t("An admin's account is managed with `greenroom admin`.", "管理员账户请通过 `greenroom admin` 命令管理。")}
        </p>
      ) : (
        <div class="row">
          <Button busy={disable.isPending} onClick={() => disable.mutate(!user.disabled)}>
            {user.disabled ? t("Enable", "启用") : t("Disable", "停用")}
          </Button>
          <Confirm
            icon={KeyRound}
            verb={t("Reset password", "重置密码")}
            question={t(`Reset ${user.username}'s password?`, `重置 ${user.username} 的密码？`)}
            consequence={t(
              "They are signed out, and you get a new password to pass on.",
              "该用户会被退出登录，你将得到一个新密码并转交给对方。",
            )}
            action={async () =>
              setPassword((await reply(api.POST("/v1/admin/users/{user_id}/reset-password", { params }))).password)
            }
          />
          <Confirm
            icon={Trash2}
            verb={t("Delete", "删除")}
            question={t(`Delete ${user.username}?`, `删除 ${user.username}？`)}
            consequence={t(
              "Their account and everything in it are removed for good, with the documents that they shared.",
              "该账户及其所有数据（包括共享的文档）将被永久删除。",
            )}
            action={() => reply(api.DELETE("/v1/admin/users/{user_id}", { params }))}
          />
        </div>
      )}
    </Dialog>
  );
}
