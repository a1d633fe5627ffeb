import { useEffect, useState } from "preact/hooks";
import { announceChange } from "../api/cache";
import { explain } from "../api/explain";
import { canPass, Problem, retryDelayMs } from "../api/problem";
import { newRequestId } from "../lib/browser";
import { t } from "../lib/language";
import type { Stored } from "../lib/storage";
import { Button } from "../ui/Button";
import { Failure, Notice } from "../ui/status";
import { type Draft, NO_DRAFT } from "./drafts";

/** A connection can die in silence, so an attempt has a limit. It doubles, to leave a slow model its time. */
const FIRST_ATTEMPT_MS = 45_000;
const LONGEST_ATTEMPT_MS = 360_000;

/**
 * Sends a draft that has a request id, again and again under that id, until the server takes or refuses it.
 * The draft is dropped only once it is taken, so a refresh or a second tab simply carries on.
 */
export function useSending<Sent extends Draft>(
  draft: Stored<Sent | Draft>,
  send: (draft: Sent, signal: AbortSignal) => Promise<void>,
) {
  const { requestId } = draft.value;
  const [trouble, setTrouble] = useState<unknown>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: one request id stands for one draft and one way to send it
  useEffect(() => {
    if (!requestId) return;
    const sent = draft.value as Sent;
    let wanted = true;
    let timer = 0;
    let limitMs = FIRST_ATTEMPT_MS;

    async function attempt(failures: number): Promise<void> {
      const signal = AbortSignal.timeout(limitMs);
      try {
        await send(sent, signal);
        // A late reply must not drop what has been written or sent since.
        if (draft.value.text === sent.text && [requestId, ""].includes(draft.value.requestId)) draft.value = NO_DRAFT;
        announceChange();
      } catch (error) {
        if (!wanted) return;
        setTrouble(error);
        if (signal.aborted) limitMs = Math.min(2 * limitMs, LONGEST_ATTEMPT_MS);
        if (canPass(error)) {
          timer = setTimeout(attempt, retryDelayMs(failures, error), failures + 1);
        } else if (!(error instanceof Problem && error.status === 401)) {
          draft.value = { ...draft.value, requestId: "" };
          announceChange();
        }
      }
    }

    setTrouble(null);
    void attempt(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [requestId]);

  return {
    active: requestId !== "",
    trouble,
    start: () => (draft.value = { ...draft.value, requestId: newRequestId() }),
    stop: () => (draft.value = { ...draft.value, requestId: "" }),
  };
}

/** `pressed` is for a message that a button sent, which has nothing to edit. */
export function SendingTrouble({ sending, pressed }: { sending: ReturnType<typeof useSending>; pressed?: boolean }) {
  const { active, trouble, stop } = sending;
  if (!canPass(trouble)) return <Failure error={trouble} />;
  if (!active) return null;
  const action = <Button onClick={stop}>{pressed ? t("Stop", "停止") : t("Stop and edit", "停止并修改")}</Button>;
  return (
    <Notice tone="warn" action={action}>
      <strong>
        {pressed
          ? t("Your request is being sent again.", "正在自动重发你的请求。")
          : t("What you wrote is safe, and is being sent again.", "内容不会丢失，正在自动重发。")}
      </strong>{" "}
      {explain(trouble)}
    </Notice>
  );
}
