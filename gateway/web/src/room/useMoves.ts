import { own } from "../api/session";
import type { Message, Move } from "../api/types";
import { type Draft, NO_DRAFT } from "../drafts/drafts";
import { useSending } from "../drafts/sending";
import { newRequestId } from "../lib/browser";
import { tell } from "./useRoom";

type Pressed = Draft & { message: Message & { move: Move } };

export type Moves = ReturnType<typeof useMoves>;

/** Sends what a button says. It is stored and sent again just as a draft is, but apart, so that the draft stays. */
export function useMoves(interviewId: string) {
  const pressed = own<Pressed | Draft>(`interview.${interviewId}.move`, NO_DRAFT);
  const sending = useSending<Pressed>(pressed, ({ message, requestId }, signal) =>
    tell(interviewId, { ...message, request_id: requestId }, signal),
  );
  const { value } = pressed;
  return {
    sending,
    /** The message that is on its way, if any. */
    underWay: value.requestId && "message" in value ? value.message : undefined,
    make(move: Move, question_number: string, text = "") {
      if (pressed.value.requestId) return;
      pressed.value = { ...NO_DRAFT, message: { move, question_number, text }, requestId: newRequestId() };
    },
  };
}
