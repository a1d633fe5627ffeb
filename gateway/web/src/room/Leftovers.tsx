import { useEffect } from "preact/hooks";
import type { Interview, Turn } from "../api/types";
import { appended, draftedQuestions, draftOf, NO_DRAFT } from "../drafts/drafts";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Notice } from "../ui/status";

/** Text whose question has gone by without it: answered elsewhere, skipped, or cut off by finishing. */
export function Leftovers({ interview, turns }: { interview: Pick<Interview, "id" | "question">; turns: Turn[] }) {
  const current = interview.question?.number;
  const passed = draftedQuestions(interview.id).filter((number) => number !== current);
  const isTurn = (number: string) => {
    const text = draftOf(interview.id, number).value.text.trim();
    return turns.some((turn) => turn.question_number === number && turn.answer.trim() === text);
  };
  useEffect(() => {
    for (const number of passed.filter(isTurn)) draftOf(interview.id, number).value = NO_DRAFT;
  });
  return (
    <>
      {passed
        .filter((number) => !isTurn(number))
        .map((number) => {
          const leftover = draftOf(interview.id, number);
          const next = current ? draftOf(interview.id, current) : undefined;
          const move = () => {
            if (next) next.value = { ...next.value, text: appended(next.value.text, leftover.value.text) };
            leftover.value = NO_DRAFT;
          };
          return (
            <div class="no-print" key={number}>
              <Notice tone="warn">
                <div class="stack tight">
                  <strong>
                    {t(
                      `You wrote this for question ${number}, and it was not counted.`,
                      `这是你为第 ${number} 题写的内容，未被计入。`,
                    )}
                  </strong>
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
