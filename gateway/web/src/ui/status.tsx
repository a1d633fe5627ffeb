import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { explain } from "../api/explain";
import { t } from "../lib/language";
import { Button } from "./Button";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };
export type Tone = keyof typeof ICONS;

export function Notice(props: { tone?: Tone; children: ComponentChildren; action?: ComponentChildren }) {
  const tone = props.tone ?? "info";
  const Icon = ICONS[tone];
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon aria-hidden />
      <div>{props.children}</div>
      {props.action}
    </div>
  );
}

/** Shows nothing while there is no error. */
export function Failure({ error, retry }: { error: unknown; retry?: () => void }) {
  if (!error) return null;
  return (
    <Notice tone="bad" action={retry && <Button onClick={() => retry()}>{t("Try again", "重试")}</Button>}>
      {explain(error)}
    </Notice>
  );
}

export function Waiting({ children }: { children?: ComponentChildren }) {
  return (
    <p class="waiting" role="status">
      <span class="spinner" />
      {children ?? t("Loading…", "加载中…")}
    </p>
  );
}

export function Reconnecting({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <Notice tone="warn">
      {explain(error)} {t("Trying again…", "正在重试…")}
    </Notice>
  );
}

interface Query<T> {
  data: T | undefined;
  error: unknown;
  failureReason: unknown;
  refetch: () => unknown;
}

/** Renders a query's data, its wait, or its failure with a way on. */
export function Loaded<T>({ query, children }: { query: Query<T>; children: (data: T) => ComponentChildren }) {
  if (query.error) return <Failure error={query.error} retry={query.refetch} />;
  if (query.data !== undefined) return <>{children(query.data)}</>;
  return query.failureReason ? <Reconnecting error={query.failureReason} /> : <Waiting />;
}

export function More(props: {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage(): unknown };
}) {
  if (!props.query.hasNextPage) return null;
  return (
    <Button look="quiet" busy={props.query.isFetchingNextPage} onClick={() => props.query.fetchNextPage()}>
      {t("Show more", "显示更多")}
    </Button>
  );
}

export function Empty({ icon: Icon, children }: { icon: LucideIcon; children: ComponentChildren }) {
  return (
    <div class="empty">
      <Icon aria-hidden />
      <p>{children}</p>
    </div>
  );
}

export function Badge({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Progress({ label, share }: { label: string; share: number }) {
  return (
    <label class="progress">
      {label}
      <progress value={share || undefined} />
    </label>
  );
}
