import { type Signal, signal } from "@preact/signals";

const PREFIX = "greenroom.v1.";
const signals = new Map<string, Signal<unknown>>();

/** True once the browser has refused to keep something, so that pages stop promising that drafts are saved. */
export const storageRefused = signal(false);

export interface Stored<T> {
  value: T;
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    storageRefused.value = true;
  }
}

/** A reactive value that survives a refresh and is the same in every tab. Setting it to `fallback` frees its space. */
export function stored<T>(key: string, fallback: T): Stored<T> {
  const current = signals.get(key) ?? signal(read(key));
  signals.set(key, current);
  return {
    get value() {
      return (current.value ?? fallback) as T;
    },
    set value(next) {
      const kept = JSON.stringify(next) === JSON.stringify(fallback) ? null : next;
      current.value = kept;
      write(key, kept);
    },
  };
}

export function storedKeys(prefix: string): string[] {
  const saved = storageRefused.peek() ? [] : Object.keys(localStorage).map((key) => key.slice(PREFIX.length));
  return [...new Set([...saved, ...signals.keys()])].filter((key) => key.startsWith(prefix));
}

export function forget(prefix: string): void {
  for (const key of storedKeys(prefix)) stored(key, null).value = null;
}

addEventListener("storage", (event) => {
  for (const [key, current] of signals) {
    if (event.key === PREFIX + key) current.value = read(key);
  }
});
