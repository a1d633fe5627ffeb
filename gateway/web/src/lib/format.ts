import { language, t } from "./language";

const locale = () => (language.value === "zh" ? "zh-CN" : navigator.language.startsWith("en") ? undefined : "en");

export const formatNumber = (value: number, digits = 0) =>
  value.toLocaleString(locale(), { maximumFractionDigits: digits });

export const formatPercent = (share: number) => `${Math.round(share * 100)}%`;

export const formatDay = (time: string | null) =>
  time ? new Date(time).toLocaleDateString(locale(), { month: "short", day: "numeric" }) : "";

export const formatTime = (time: string | null) =>
  time ? new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" }) : "";

export const formatClock = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const formatBytes = (bytes: number) =>
  bytes < 2 ** 20 ? `${formatNumber(Math.ceil(bytes / 1024))} KB` : `${formatNumber(bytes / 2 ** 20, 1)} MB`;

export const formatList = (items: string[]) => new Intl.ListFormat(locale()).format(items);

export const formatCount = (count: number, englishNoun: string, chineseUnit: string) =>
  t(`${formatNumber(count)} ${englishNoun}${count === 1 ? "" : "s"}`, `${formatNumber(count)} ${chineseUnit}`);

/** Joins the facts of a caption, leaving out those that are missing. */
export const caption = (...facts: (string | false | null | undefined)[]) => facts.filter(Boolean).join(" · ");
