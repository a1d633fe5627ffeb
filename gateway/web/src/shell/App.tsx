import "./shell.css";
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Route, Router, useLocation } from "preact-iso";
import { AccountPage } from "../account/AccountPage";
import { AdminPage } from "../admin/AdminPage";
import { SetupPage } from "../admin/SetupPage";
import { session } from "../api/session";
import { CoachPage } from "../coach/CoachPage";
import { OwnerPage } from "../entry/OwnerPage";
import { WelcomePage } from "../entry/WelcomePage";
import { t } from "../lib/language";
import { DocumentPage } from "../library/DocumentPage";
import { LibraryPage } from "../library/LibraryPage";
import { ProgressPage } from "../progress/ProgressPage";
import { ReportPage } from "../report/ReportPage";
import { RoomPage } from "../room/RoomPage";
import { StartPage } from "../start/StartPage";
import { Page } from "../ui/layout";
import { Failure } from "../ui/status";
import { Header } from "./Header";

export function App() {
  const { path } = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useEffect(() => {
    // As after a page load, the keyboard and screen readers start again from the new content.
    if (shownPath.current !== path && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    shownPath.current = path;
  }, [path]);

  const userId = session.value?.userId;
  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        {t("Skip to content", "跳到正文")}
      </button>
      <Header key={userId} />
      <main ref={main} tabIndex={-1}>
        <Safeguard>{path === "/owner" ? <OwnerPage /> : userId ? <Pages key={userId} /> : <WelcomePage />}</Safeguard>
      </main>
    </>
  );
}

/** The gateway lists the first segments of these paths in routes/browser_app.py. */
function Pages() {
  return (
    <Router>
      <Route path="/" component={StartPage} />
      <Route path="/join" component={StartPage} />
      <Route path="/setup" component={SetupPage} />
      <Route path="/interviews/:id" component={RoomPage} />
      <Route path="/interviews/:id/report" component={ReportPage} />
      <Route path="/progress" component={ProgressPage} />
      <Route path="/library" component={LibraryPage} />
      <Route path="/library/:id" component={DocumentPage} />
      <Route path="/coach/:id?" component={CoachPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/admin/:section?" component={AdminPage} />
      <Route default component={NoSuchPage} />
    </Router>
  );
}

function NoSuchPage() {
  return (
    <Page narrow title={t("There is no such page", "页面不存在")}>
      <a href="/">{t("Go to the start", "返回首页")}</a>
    </Page>
  );
}

function Safeguard({ children }: { children: ComponentChildren }) {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  if (!error) return <>{children}</>;
  return (
    <Page narrow title={t("This page could not be shown", "页面无法显示")}>
      <Failure error={error} retry={() => location.reload()} />
    </Page>
  );
}
