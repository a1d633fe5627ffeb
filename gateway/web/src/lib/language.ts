import { effect } from "@preact/signals";
import { stored } from "./storage";

export type Language = "en" | "zh";

export const language = stored<Language>("language", navigator.language.startsWith("zh") ? "zh" : "en");

/** Both wordings stand side by side where they are used, so neither can go missing or stale alone. */
export function t(english: string, chinese: string): string {
  return language.value === "zh" ? chinese : english;
}

/** The `lang` attribute for text in a language, which picks fonts and a screen reader's voice. */
export function tagOf(code: string): string {
  return code === "zh" ? "zh-CN" : "en";
}

effect(() => {
  document.documentElement.lang = tagOf(language.value);
});
