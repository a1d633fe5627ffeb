import { Clock } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { own } from "../api/session";
import { formatClock } from "../lib/format";
import { t } from "../lib/language";

const clockOf = (interviewId: string) =>
  own(`interview.${interviewId}.clock`, { question: "", seconds: 0, tickedAt: 0 });

/** Time spent looking at a question. Tabs share one count, and it stands still while none is in view. */
export function Timer({ interviewId, question, running }: { interviewId: string; question: string; running: boolean }) {
  useEffect(() => {
    if (!running) return;
    const clock = clockOf(interviewId);
    const ticker = setInterval(() => {
      const last = clock.value;
      if (document.hidden || Math.abs(Date.now() - last.tickedAt) < 900) return;
      clock.value = { question, seconds: (last.question === question ? last.seconds : 0) + 1, tickedAt: Date.now() };
    }, 1000);
    return () => clearInterval(ticker);
  }, [interviewId, question, running]);

  const clock = clockOf(interviewId).value;
  return (
    <span class="timer" role="timer" aria-label={t("Time on this question", "本题用时")}>
      <Clock aria-hidden />
      {formatClock(clock.question === question ? clock.seconds : 0)}
    </span>
  );
}
