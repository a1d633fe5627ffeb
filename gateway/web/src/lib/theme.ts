import { effect, signal } from "@preact/signals";
import { stored } from "./storage";

export const theme = stored<"system" | "light" | "dark">("theme", "system");

const systemPreference = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(systemPreference.matches);
systemPreference.addEventListener("change", (event) => {
  systemIsDark.value = event.matches;
});

export function isDark(): boolean {
  return theme.value === "system" ? systemIsDark.value : theme.value === "dark";
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
