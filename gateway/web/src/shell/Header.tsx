import { BookOpen, ChartLine, CircleUser, MessagesSquare, Mic, Moon, Settings2, Sun } from "lucide-preact";
import { useLocation } from "preact-iso";
import { useAccount } from "../api/queries";
import { session } from "../api/session";
import { language, t } from "../lib/language";
import { isDark, theme } from "../lib/theme";
import { Button } from "../ui/Button";
import logo from "./logo.svg";

export function Header() {
  const otherLanguage = language.value === "zh" ? "en" : "zh";
  return (
    <header class="top no-print">
      <a class="brand" href="/">
        <img src={logo} alt="" width={28} height={28} />
        Greenroom
      </a>
      {session.value && <Navigation />}
      <div class="preferences">
        <Button look="quiet" lang={otherLanguage} onClick={() => (language.value = otherLanguage)}>
          {t("中文", "English")}
        </Button>
        <Button
          look="quiet"
          icon={isDark() ? Sun : Moon}
          label={isDark() ? t("Use the light theme", "切换为浅色") : t("Use the dark theme", "切换为深色")}
          onClick={() => (theme.value = isDark() ? "light" : "dark")}
        />
      </div>
    </header>
  );
}

function Navigation() {
  const section = `/${useLocation().path.split("/")[1]}`;
  const isAdmin = useAccount().data?.admin;
  const links = [
    { href: "/", icon: Mic, text: t("Practise", "练习") },
    { href: "/progress", icon: ChartLine, text: t("Progress", "进度") },
    { href: "/library", icon: BookOpen, text: t("Library", "资料库") },
    { href: "/coach", icon: MessagesSquare, text: t("Coach", "教练") },
    { href: "/account", icon: CircleUser, text: t("Account", "账户") },
    ...(isAdmin ? [{ href: "/admin", icon: Settings2, text: t("Admin", "管理") }] : []),
  ];
  return (
    <nav class="sections" aria-label={t("Main", "主导航")}>
      {links.map(({ href, icon: Icon, text }) => (
        <a key={href} href={href} aria-current={href === section ? "page" : undefined}>
          <Icon aria-hidden />
          {text}
        </a>
      ))}
    </nav>
  );
}
