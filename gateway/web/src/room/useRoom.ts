import { useQuery } from "@tanstack/preact-query";
import { announceChange, cache } from "../api/cache";
import { api, reply } from "../api/client";
import { eventsOf } from "../api/events";
import { byId } from "../api/queries";
import type { Message, RoomEvent, Transcript, Utterance } from "../api/types";
import { nextLookMs } from "../feedback/awaited";

/** Tabs tell each other of changes at once; the slow poll is for another device. */
const SLOW_POLL_MS = 20_000;

export function useRoom(id: string) {
  return useQuery({
    queryKey: ["room", id],
    queryFn: () => reply(api.GET("/v1/interviews/{id}/transcript", byId(id))),
    refetchInterval: ({ state: { data, error } }) => {
      if (error) return false;
      if (data?.interview?.state === "PREPARING") return 500;
      return nextLookMs(data?.utterances.map(({ turn }) => turn?.evaluation) ?? []) || SLOW_POLL_MS;
    },
  });
}

/** The number that a message goes under: empty for the candidate's own questions, and undefined once all is said. */
export const openNumberOf = ({ interview, inviting_questions }: Transcript) =>
  interview?.question?.number ?? (inviting_questions ? "" : undefined);

export const utterance = (speaker: Utterance["speaker"], fields: Partial<Utterance>): Utterance => ({
  speaker,
  text: "",
  question_number: "",
  move: "UNSPECIFIED",
  turn: null,
  request_id: "",
  ...fields,
});

/** Resolves once the interviewer has replied, when the message is durable. Its marks are shown whenever they come. */
export async function tell(id: string, body: Message, signal: AbortSignal): Promise<void> {
  const call = api.POST("/v1/interviews/{id}/messages", { ...byId(id), body, signal, parseAs: "stream" });
  const events = eventsOf<RoomEvent>(call);
  const { heard } = (await events.next()).value;
  const { say } = (await events.next()).value;
  const sent = utterance("CANDIDATE", {
    text: body.text ?? "",
    question_number: body.question_number ?? "",
    request_id: body.request_id ?? "",
    ...heard,
  });
  cache.setQueryData<Transcript>(
    ["room", id],
    (room) => room && after(room, sent, utterance("INTERVIEWER", { ...say })),
  );
  // If the stream ends without the marks, polling finds them.
  events.next().then(announceChange, () => {});
}

/** The room with one more exchange, so that a reply shows without waiting for the transcript to be read again. */
function after(room: Transcript, sent: Utterance, said: Utterance): Transcript {
  const { interview, utterances } = room;
  const isNew = !utterances.some(({ request_id }) => request_id === sent.request_id);
  if (!interview || !isNew || openNumberOf(room) !== sent.question_number) return room;
  const longer = { ...room, utterances: [...utterances, sent, said] };
  const { question_number: number, text } = said;
  if (!interview.question || number === sent.question_number) return longer;
  const question = number ? { ...interview.question, number, text, source: null } : null;
  return { ...longer, interview: { ...interview, question, pending_answer: "" }, inviting_questions: !number };
}
