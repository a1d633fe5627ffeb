import { useAccount } from "../api/queries";
import { t } from "../lib/language";
import { Page } from "../ui/layout";
import { Loaded, Notice } from "../ui/status";
import { Bindings } from "./Bindings";
import { Groups } from "./Groups";
import { Breakers, Repairs } from "./health";
import { Indexes } from "./Indexes";
import { Invites } from "./Invites";
import { Providers } from "./Providers";
import { Qualification } from "./Qualification";
import { Users } from "./Users";
import { BudgetForm, Usage } from "./usage";

export function AdminPage({ section = "people" }: { section?: string }) {
  const account = useAccount();
  const sections = [
    { name: "people", text: t("People", "用户"), cards: [Users, Groups, Invites] },
    { name: "models", text: t("Models", "模型"), cards: [Providers, Qualification, Bindings, Indexes] },
    { name: "usage", text: t("Usage", "用量"), cards: [Usage, BudgetForm] },
    { name: "health", text: t("Health", "运行状况"), cards: [Breakers, Repairs] },
  ];
  const tabs = account.data?.admin && (
    <nav class="tabs" aria-label={t("Admin", "管理")}>
      {sections.map(({ name, text }) => (
        <a key={name} href={`/admin/${name}`} aria-current={name === section ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
  return (
    <Page title={t("Admin", "管理")} actions={tabs}>
      <Loaded query={account}>
        {({ admin }) =>
          admin ? (
            sections.find(({ name }) => name === section)?.cards.map((Card) => <Card key={Card} />)
          ) : (
            <Notice>{t("These pages are for admins.", "这些页面仅限管理员使用。")}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
