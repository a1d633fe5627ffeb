import type { MeasuredDelivery } from "../api/types";
import type { Draft } from "../drafts/drafts";

const MOST_FILLERS = 32;

/** Each word with the next, since single words such as "the" turn up in any text. Chinese goes by character. */
function pairsIn(text: string): string[] {
  const words = text.toLowerCase().match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu) ?? [];
  return words.slice(1).map((word, place) => `${words[place]} ${word}`);
}

/** A draft's speaking figures. They outlast corrections, but not the loss of most of what was said. */
export function deliveryOf({ text, spoken = "", delivery }: Draft): MeasuredDelivery | null {
  const [said, written] = [pairsIn(spoken), new Set(pairsIn(text))];
  const kept = said.filter((pair) => written.has(pair)).length;
  const stands = said.length > 0 ? 2 * kept >= said.length : text.includes(spoken);
  return stands ? delivery : null;
}

/** The figures of two recordings as those of one answer. */
export function combined(first: MeasuredDelivery | null, second: MeasuredDelivery | null): MeasuredDelivery | null {
  if (!second?.duration_seconds) return first;
  if (!first?.duration_seconds) return second;
  const duration_seconds = first.duration_seconds + second.duration_seconds;
  const said = first.pace_per_minute * first.duration_seconds + second.pace_per_minute * second.duration_seconds;
  const counts = new Map<string, number>();
  for (const { word, count } of [...first.fillers, ...second.fillers])
    counts.set(word, (counts.get(word) ?? 0) + count);
  return {
    duration_seconds,
    pace_per_minute: said / duration_seconds,
    pace_unit: first.pace_unit,
    long_pause_count: first.long_pause_count + second.long_pause_count,
    longest_pause_seconds: Math.max(first.longest_pause_seconds, second.longest_pause_seconds),
    filler_count: first.filler_count + second.filler_count,
    fillers: [...counts]
      .map(([word, count]) => ({ word, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, MOST_FILLERS),
  };
}
