import { own, ownKey } from "../api/session";
import type { MeasuredDelivery } from "../api/types";
import { type Stored, stored, storedKeys } from "../lib/storage";

export interface Draft {
  text: string;
  delivery: MeasuredDelivery | null;
  /** The dictated words that `delivery` measures. */
  spoken?: string;
  /** Set from the moment the answer is sent. Whichever tab sees it sends the same request until it is settled. */
  requestId: string;
}

export const NO_DRAFT: Draft = { text: "", delivery: null, requestId: "" };

export const draftOf = (interviewId: string, questionNumber: string): Stored<Draft> =>
  own(`interview.${interviewId}.draft.${questionNumber}`, NO_DRAFT);

export function draftedQuestions(interviewId: string): string[] {
  const prefix = ownKey(`interview.${interviewId}.draft.`);
  return storedKeys(prefix)
    .map((key) => key.slice(prefix.length))
    .filter((number) => draftOf(interviewId, number).value.text.trim());
}

export const hasUnsentDrafts = () =>
  storedKeys(ownKey("")).some((key) => stored<Partial<Draft>>(key, {}).value.text?.trim());

/** Adds later words to earlier ones; Chinese takes no space between them. */
export function appended(earlier: string, later: string): string {
  const needsSpace = /[^\s\p{Script=Han}，。！？；：、]$/u.test(earlier) && /^\S/.test(later);
  return needsSpace ? `${earlier} ${later}` : earlier + later;
}
