import { createParser } from "eventsource-parser";
import { reply } from "./client";
import { Problem, unreachable } from "./problem";

/** Yields a call's server-sent events. The reader stops at the one it needs, so an end counts as a dropped connection. */
export async function* eventsOf<Event>(
  call: Promise<{ data?: ReadableStream<Uint8Array<ArrayBuffer>> | null }>,
): AsyncGenerator<Event, never> {
  const reader = (await reply(call))?.pipeThrough(new TextDecoderStream()).getReader();
  const arrived: { event?: string; data: string }[] = [];
  const parser = createParser({ onEvent: (event) => arrived.push(event) });
  while (true) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) throw unreachable();
    parser.feed(chunk.value);
    for (const { event, data } of arrived.splice(0)) {
      const message = JSON.parse(data);
      if (event === "error") throw new Problem(message.reason, message.detail, message.status);
      yield message;
    }
  }
}
