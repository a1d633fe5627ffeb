import { useEffect } from "preact/hooks";
import type { Utterance } from "../api/types";
import { appended, draftedQuestions, draftOf, NO_DRAFT } from "../drafts/drafts";
import { placeOf } from "../feedback/places";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";

interface Props {
  interviewId: string;
  /** The number that a message would now go under, if any. */
  open?: string;
  /** What the server has taken. */
  taken: Pick<Utterance, "question_number" | "text" | "request_id">[];
}

/** Text whose question has gone by without it: answered elsewhere, passed, or cut off by finishing. */
export function Leftovers({ interviewId, open, taken }: Props) {
  const passed = draftedQuestions(interviewId).filter((number) => number !== open);
  const isTaken = (number: string) => {
    const { text, requestId } = draftOf(interviewId, number).value;
    return taken.some(
      (said) =>
        said.question_number === number &&
        (said.text.trim() === text.trim() || (requestId !== "" && said.request_id === requestId)),
    );
  };
  useEffect(() => {
    for (const number of passed.filter(isTaken)) draftOf(interviewId, number).value = NO_DRAFT;
  });
  return (
    <>
      {passed
        .filter((number) => !isTaken(number))
        .map((number) => {
          const leftover = draftOf(interviewId, number);
          const next = open ? draftOf(interviewId, open) : undefined;
          const move = () => {
            if (next) next.value = { ...next.value, text: appended(next.value.text, leftover.value.text) };
            leftover.value = NO_DRAFT;
          };
          return (
            <div class="no-print" key={number}>
              <Notice tone="warn">
                <div class="stack tight">
                  <strong>{headlineOf(number)}</strong>
                  <p class="written">{leftover.value.text}</p>
                  <div class="row end">
                    <Button look="quiet" onClick={() => (leftover.value = NO_DRAFT)}>
                      {t("Discard", "丢弃")}
                    </Button>
                    {next && !next.value.requestId && (
                      <Button onClick={move}>{t("Add to my next answer", "加入当前回答")}</Button>
                    )}
                  </div>
                </div>
              </Notice>
            </div>
          );
        })}
    </>
  );
}

function headlineOf(number: string): string {
  const { main, followUp } = placeOf(number);
  if (!main) return t("You wrote this to ask the interviewer.", "这是你想问面试官的内容。");
  return followUp
    ? t(
        `You wrote this for a follow-up to question ${main}, and it was not counted.`,
        `这是你为第 ${main} 题的追问写的内容，未被计入。`,
      )
    : t(`You wrote this for question ${main}, and it was not counted.`, `这是你为第 ${main} 题写的内容，未被计入。`);
}
