import { Volume2 } from "lucide-preact";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Interview, Question } from "../api/types";
import { WhyAsked } from "../feedback/WhyAsked";
import { t, tagOf } from "../lib/language";
import { readsAloud, useReadingAloud } from "../speech/useReadingAloud";
import { Button } from "../ui/Button";
import { Failure } from "../ui/status";

/** Moves the focus to new content, so that a screen reader reads it and Tab goes on from there. */
export function useFocusOnArrival(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [element]);
}

export function QuestionView(props: { interview: Interview; question: Question; silent: boolean }) {
  const { interview, question } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusOnArrival(heading);
  const trouble = useReadingAloud(interview, question.text, readsAloud.value && !props.silent);
  return (
    <div class="stack">
      <h1 class="question written" ref={heading} tabIndex={-1} lang={tagOf(interview.language)}>
        {question.text}
      </h1>
      <div class="spread why">
        <WhyAsked source={question.source} question={question.text} />
        <Button
          look="quiet"
          icon={Volume2}
          label={t("Read questions aloud", "朗读题目")}
          aria-pressed={readsAloud.value}
          onClick={() => (readsAloud.value = !readsAloud.value)}
        />
      </div>
      <Failure error={trouble} />
    </div>
  );
}
