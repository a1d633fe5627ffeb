import type { Evaluation } from "../api/types";

/** Marks that are being written now. Those that wait for a model to come back say why. */
export const isBeingMarked = (evaluation: Evaluation | null | undefined) => !!evaluation?.waiting && !evaluation.cause;

/** How soon to look again for marks that are still to come or to change; false if there are none. */
export function nextLookMs(evaluations: (Evaluation | null | undefined)[]): number | false {
  if (evaluations.some(isBeingMarked)) return 2000;
  return evaluations.some((evaluation) => evaluation?.waiting || evaluation?.provisional) && 10_000;
}
