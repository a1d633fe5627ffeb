import { Download, LogOut, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAction, useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { Problem } from "../api/problem";
import { useAccount } from "../api/queries";
import { leaveAfter, session } from "../api/session";
import type { Account } from "../api/types";
import { hasUnsentDrafts } from "../drafts/drafts";
import { saveFile } from "../lib/browser";
import { caption } from "../lib/format";
import { language, t } from "../lib/language";
import { theme } from "../lib/theme";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { DropZone } from "../ui/DropZone";
import { Check, Form, Segments, TextField } from "../ui/fields";
import { Card, Disclosure, Page } from "../ui/layout";
import { Failure, Loaded, Notice, Waiting } from "../ui/status";
import { ImportReport } from "./ImportReport";

export function AccountPage() {
  const query = useAccount();
  const account = query.data;
  const lead =
    account &&
    caption(account.username, account.admin && t("admin", "管理员"), ...account.groups.map(({ name }) => name));
  return (
    <Page narrow title={t("Account", "账户")} lead={lead} actions={<SignOut />}>
      <Card title={t("Appearance", "外观")}>
        <div class="columns">
          <Segments
            label={t("Language", "语言")}
            value={language.value}
            onValue={(code) => (language.value = code)}
            options={[
              ["en", "English"],
              ["zh", "中文"],
            ]}
          />
          <Segments
            label={t("Theme", "主题")}
            value={theme.value}
            onValue={(name) => (theme.value = name)}
            options={[
              ["system", t("System", "跟随系统")],
              ["light", t("Light", "浅色")],
              ["dark", t("Dark", "深色")],
            ]}
          />
        </div>
      </Card>
      <Loaded query={query}>
        {(account) => (
          <>
            <Password account={account} />
            <YourData account={account} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SignOut() {
  const { route } = useLocation();
  const signOut = useAction({
    // With the server out of reach, the token still has to leave this browser.
    mutationFn: () => leaveAfter(() => api.DELETE("/v1/tokens/current").catch(() => null)),
    onSuccess: () => route("/"),
  });
  const verb = t("Sign out", "退出登录");
  return hasUnsentDrafts() ? (
    <Confirm
      icon={LogOut}
      verb={verb}
      question={t("Sign out and discard your drafts?", "退出登录并丢弃草稿？")}
      consequence={t(
        "You have text that was never sent. Signing out removes it from this browser.",
        "你还有未提交的内容，退出后它会从此浏览器中清除。",
      )}
      action={() => signOut.mutateAsync()}
    />
  ) : (
    <Button icon={LogOut} busy={signOut.isPending} onClick={() => signOut.mutate()}>
      {verb}
    </Button>
  );
}

function CurrentPassword(props: { value: string; onValue: (value: string) => void }) {
  return (
    <TextField
      label={t("Current password", "当前密码")}
      type="password"
      autocomplete="current-password"
      required
      {...props}
    />
  );
}

function Password({ account }: { account: Account }) {
  const [current_password, setCurrent] = useState("");
  const [new_password, setNew] = useState("");
  const change = useChange(async () => {
    const { token } = await reply(api.POST("/v1/account/password", { body: { current_password, new_password } }));
    session.value = { token, userId: account.id };
    setCurrent("");
    setNew("");
  });
  return (
    <Card
      title={t("Password", "密码")}
      lead={t("Changing it signs you out everywhere else.", "修改后，其他设备需要重新登录。")}
    >
      <Form onSubmit={change.mutate} class="row bottom">
        {account.has_password && <CurrentPassword value={current_password} onValue={setCurrent} />}
        <TextField
          label={t("New password", "新密码")}
          type="password"
          autocomplete="new-password"
          required
          value={new_password}
          onValue={setNew}
        />
        <Button type="submit" busy={change.isPending}>
          {t("Change password", "修改密码")}
        </Button>
      </Form>
      <Failure error={change.error} />
      {change.isSuccess && <Notice tone="good">{t("Your password is changed.", "密码已修改。")}</Notice>}
    </Card>
  );
}

function YourData({ account }: { account: Account }) {
  const [deleting, setDeleting] = useState(false);
  const download = useAction({
    mutationFn: async () =>
      saveFile(await reply(api.GET("/v1/account/export", { parseAs: "blob" })), "greenroom-export.zip"),
  });
  const restore = useChange((file: File) => {
    const form = new FormData();
    form.append("file", file);
    return reply(api.POST("/v1/account/import", { body: { file: "" }, bodySerializer: () => form }));
  });
  return (
    <Card
      title={t("Your data", "你的数据")}
      lead={t("Interviews, reports, documents and conversations.", "包括面试、报告、文档和对话。")}
    >
      <div class="row">
        <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
          {t("Export everything", "导出全部数据")}
        </Button>
        <Button look="quiet" icon={Trash2} onClick={() => setDeleting(true)}>
          {t("Delete my account", "删除账户")}
        </Button>
      </div>
      <Disclosure summary={t("Import from another Greenroom", "从其他 Greenroom 导入")}>
        <DropZone
          label={t("Choose an export", "选择导出文件")}
          hint={t(
            "A greenroom-export.zip. It is merged with what is here.",
            "即 greenroom-export.zip，内容会与现有数据合并。",
          )}
          onFiles={([file]) => file && restore.mutate(file)}
        />
      </Disclosure>
      {restore.isPending && <Waiting>{t("Importing…", "正在导入…")}</Waiting>}
      {restore.data && <ImportReport report={restore.data} />}
      <Failure error={download.error ?? restore.error} />
      {deleting && <Deletion account={account} onClose={() => setDeleting(false)} />}
    </Card>
  );
}

const isLastAdmin = (error: unknown) => error instanceof Problem && error.reason === "LAST_ADMIN";

function Deletion({ account, onClose }: { account: Account; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [warned, setWarned] = useState(false);
  const [even_if_last_admin, setResolved] = useState(false);
  const { route } = useLocation();
  const remove = useAction({
    mutationFn: () =>
      leaveAfter(() => reply(api.POST("/v1/account/delete", { body: { password, even_if_last_admin } }))),
    onError: (error) => isLastAdmin(error) && setWarned(true),
    onSuccess: () => route("/"),
  });
  return (
    <Dialog title={t("Delete your account?", "删除账户？")} onClose={onClose}>
      <p>
        {t(
          "Everything that you have here is removed for good, with what you have shared. Export it first if you may want it. Your model calls stay in the totals, with no name.",
          "你的所有数据（包括共享给小组的文档）将被永久删除。如有需要，请先导出。你的模型用量会匿名保留在总计中。",
        )}
      </p>
      <Form onSubmit={remove.mutate}>
        {account.has_password && <CurrentPassword value={password} onValue={setPassword} />}
        {warned && (
          <>
            <Notice tone="warn">
              {t(
                "You are the only admin. Without you, nobody can manage people or models until someone runs `greenroom admin owner-link` on the server.",
                "你是唯一的管理员。删除后将无人能管理用户和模型，除非有人在服务器上运行 `greenroom admin owner-link`。",
              )}
            </Notice>
            <Check
              label={t("Leave this Greenroom without an admin", "仍要删除，不再保留管理员")}
              checked={even_if_last_admin}
              onValue={setResolved}
            />
          </>
        )}
        <Failure error={!isLastAdmin(remove.error) && remove.error} />
        <div class="row end">
          <Button onClick={onClose}>{t("Cancel", "取消")}</Button>
          <Button type="submit" look="danger" disabled={warned && !even_if_last_admin} busy={remove.isPending}>
            {t("Delete everything", "全部删除")}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
