import { api } from "../api/client";
import { eventsOf } from "../api/events";
import { byId } from "../api/queries";
import type { CoachEvent } from "../api/types";

/** Streams the coach's reply. A stream that ends before the stored reply counts as a dropped connection. */
export async function ask(
  id: string,
  body: { text: string; request_id: string },
  onEvent: (event: CoachEvent) => void,
) {
  const call = api.POST("/v1/conversations/{id}/messages", { ...byId(id), body, parseAs: "stream" });
  for await (const event of eventsOf<CoachEvent>(call)) {
    onEvent(event);
    if (event.reply) return;
  }
}
