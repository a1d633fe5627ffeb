import "./entry.css";
import { Highlighter, Mic, Repeat } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { session } from "../api/session";
import type { Account } from "../api/types";
import { t } from "../lib/language";
import { TextField } from "../ui/fields";
import { Card, useTitle } from "../ui/layout";

export function enter({ token, account }: { token: string; account: Account | null }): void {
  session.value = { token, userId: account?.id ?? "" };
}

export function Entrance({ title, children }: { title: string; children: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page welcome">
      <div class="pitch stack loose">
        <h1>{t("Rehearse the interview before it counts.", "正式面试之前，先在这里排练。")}</h1>
        <p>
          {t(
            "Bring your resume. Greenroom asks about your own work, follows up, and shows you why each answer scored as it did.",
            "带上简历，Greenroom 会围绕你的经历提问、追问，并告诉你每个分数从何而来。",
          )}
        </p>
        <ul class="promises">
          <li>
            <Mic aria-hidden />
            {t("Type or speak, in English or Chinese", "打字或语音作答，中英文皆可")}
          </li>
          <li>
            <Highlighter aria-hidden />
            {t("Every score points to your own words", "每个分数都以你的原话为依据")}
          </li>
          <li>
            <Repeat aria-hidden />
            {t("Weak topics come back until they stick", "薄弱的知识点会反复出现，直到掌握")}
          </li>
        </ul>
      </div>
      <Card title={title}>{children}</Card>
    </div>
  );
}

export interface Credentials {
  username: string;
  password: string;
}

export function CredentialFields(props: { value: Credentials; onValue: (value: Credentials) => void; isNew: boolean }) {
  const { value, onValue, isNew } = props;
  return (
    <>
      <TextField
        label={t("Username", "用户名")}
        value={value.username}
        onValue={(username) => onValue({ ...value, username })}
        autocomplete="username"
        autocapitalize="none"
        required
      />
      <TextField
        label={t("Password", "密码")}
        hint={isNew ? t("At least 8 characters.", "至少 8 个字符。") : undefined}
        type="password"
        value={value.password}
        onValue={(password) => onValue({ ...value, password })}
        autocomplete={isNew ? "new-password" : "current-password"}
        required
      />
    </>
  );
}
