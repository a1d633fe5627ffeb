import type { MeasuredDelivery } from "../api/types";

const MOST_FILLERS = 32;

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
