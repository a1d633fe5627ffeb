/** crypto.randomUUID is missing on plain HTTP, where typed interviews must still work. */
export function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether a key press is a real Enter. Safari ends a composition before its Enter arrives, and marks it with 229. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
}

export function saveFile(content: Blob, filename: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Counts as the server does: by code point, so an emoji is one character. */
export const lengthOf = (text: string) => [...text].length;
