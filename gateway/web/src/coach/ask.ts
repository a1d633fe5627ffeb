import { createParser } from "eventsource-parser";
import { api, reply } from "../api/client";
import { Problem, unreachable } from "../api/problem";
import { byId } from "../api/queries";
import type { CoachEvent } from "../api/types";

/** Streams the coach's reply. A stream that ends before the stored reply counts as a dropped connection. */
export async function ask(
  id: string,
  body: { text: string; request_id: string },
  onEvent: (event: CoachEvent) => void,
) {
  const stream = await reply(api.POST("/v1/conversations/{id}/messages", { ...byId(id), body, parseAs: "stream" }));
  let complete = false;
  const parser = createParser({
    onEvent({ event, data }) {
      const message = JSON.parse(data);
      if (event === "error") throw new Problem(message.reason, message.detail, message.status);
      complete ||= !!message.reply;
      onEvent(message);
    },
  });
  const reader = stream?.pipeThrough(new TextDecoderStream()).getReader();
  while (!complete) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) throw unreachable();
    parser.feed(chunk.value);
  }
}
