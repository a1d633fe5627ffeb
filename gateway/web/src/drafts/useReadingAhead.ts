import { useEffect } from "preact/hooks";
import { api } from "../api/client";
import { byId } from "../api/queries";
import type { Stored } from "../lib/storage";
import type { Draft } from "./drafts";

const EVERY_MS = 1000;

/**
 * Lets the examiner read a draft as it grows, typed or dictated, so that little is left to read at Send. The server
 * keeps none of it.
 */
export function useReadingAhead(interviewId: string, number: string, draft: Stored<Draft>) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: a question has one draft
  useEffect(() => {
    if (!number) return;
    let sent: string | undefined;
    let busy = false;
    const send = async () => {
      const { text, requestId } = draft.value;
      if (busy || requestId || text === sent) return;
      [sent, busy] = [text, true];
      const body = { question_number: number, text };
      // A draft that does not arrive only makes the score a little slower.
      await api.PUT("/v1/interviews/{id}/draft", { ...byId(interviewId), body }).catch(() => {});
      busy = false;
    };
    const timer = setInterval(send, EVERY_MS);
    return () => clearInterval(timer);
  }, [interviewId, number]);
}
