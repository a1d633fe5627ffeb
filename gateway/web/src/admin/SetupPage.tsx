import { useLocation } from "preact-iso";
import { t } from "../lib/language";
import { Card, Page } from "../ui/layout";
import { Loaded, Notice } from "../ui/status";
import { ProviderForm } from "./ProviderForm";
import { useProviders } from "./Providers";

export function SetupPage() {
  const { route } = useLocation();
  const providers = useProviders();
  const existing = providers.data?.providers[0]?.name;
  return (
    <Page
      narrow
      title={t("Choose who interviews you", "选择面试官")}
      lead={t("You can change this at any time under Admin.", "之后随时可以在“管理”中修改。")}
    >
      {existing ? (
        <Notice
          tone="good"
          action={
            <a class="button primary" href="/">
              {t("Start practising", "开始练习")}
            </a>
          }
        >
          {t(`A model is already connected: ${existing}.`, `已连接模型：${existing}。`)}
        </Notice>
      ) : (
        <Card
          title={t("The built-in interviewer", "内置面试官")}
          lead={t("Free, private and ready now. It needs no key.", "免费、私密，无需密钥，现在就能用。")}
          actions={
            <a class="button primary" href="/">
              {t("Start with this", "就用它")}
            </a>
          }
        />
      )}
      <Card
        title={t("A language model", "大语言模型")}
        lead={t(
          "Sharper questions and fuller feedback, from a provider or your own server.",
          "提问更深入，反馈更详细。可以使用服务商或自己的服务器。",
        )}
      >
        <Loaded query={providers}>
          {(all) => <ProviderForm takenNames={all.providers.map(({ name }) => name)} onSaved={() => route("/")} />}
        </Loaded>
      </Card>
    </Page>
  );
}
