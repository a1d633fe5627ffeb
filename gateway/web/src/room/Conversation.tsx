import type { Hinted, Interview, Utterance } from "../api/types";
import { MarkedAnswer } from "../feedback/Evidence";
import { placeOf } from "../feedback/places";
import { WhyAsked } from "../feedback/WhyAsked";
import { t, tagOf } from "../lib/language";
import { Marks } from "./Marks";
import type { Moves } from "./useMoves";

interface Props {
  interview: Interview;
  /** May end with a message that is still on its way. */
  utterances: Utterance[];
  hinted: Hinted[];
  moves: Moves;
}

/** Only the interviewer's words are announced as they come; the candidate knows their own. */
export function Conversation({ interview, utterances, hinted, moves }: Props) {
  const { question } = interview;
  const turns = utterances.flatMap(({ turn }) => turn ?? []);
  const questionAt = (number: string) =>
    number === question?.number ? question.text : turns.find((turn) => turn.question_number === number)?.question;
  const lastAnswer = utterances.findLast(({ move, question_number }) => move === "ANSWER" && question_number);
  const lastAnswered = placeOf(lastAnswer?.question_number ?? "").main;
  const newest = utterances.findLastIndex(({ speaker }) => speaker === "INTERVIEWER");
  const lang = tagOf(interview.language);
  return (
    <div class="conversation" role="log" aria-label={t("Conversation", "对话")}>
      {utterances.map((said, place) => {
        const number = said.question_number;
        if (said.speaker === "CANDIDATE") {
          const canBeMended = said.move === "PASS" ? number !== "" : number === question?.number;
          return (
            <div class="candidate" key={place} aria-live="off">
              {said.move === "ANSWER" && number && (
                <Marks
                  said={said}
                  hinted={hinted.find((each) => each.question_number === number)}
                  exam={interview.exam_mode}
                  recent={placeOf(number).main === lastAnswered}
                />
              )}
              <Spoken said={said} lang={lang} />
              {said.text && canBeMended && <Mishearing said={said} moves={moves} />}
            </div>
          );
        }
        const opens = number !== "" && number !== utterances[place - 1]?.question_number;
        const isOpen = opens && number === question?.number;
        return (
          <div class={`interviewer ${place === newest ? "newest" : ""} ${isOpen ? "open" : ""}`} key={place}>
            <Words text={said.text} question={opens ? (questionAt(number) ?? said.text) : ""} lang={lang} />
            {isOpen && !placeOf(number).followUp && (
              <div aria-live="off">
                <WhyAsked source={question.source} question={question.text} />
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Words that ask a new `question` are a heading, so that a screen reader can go from one to the next. */
function Words({ text, question, lang }: { text: string; question: string; lang: string }) {
  const Tag = question ? "h2" : "p";
  const leadIn = question && text.endsWith(question) ? text.slice(0, -question.length) : "";
  return (
    <Tag class="words written" lang={lang} tabIndex={-1}>
      {leadIn && <span class="lead-in">{leadIn}</span>}
      {text.slice(leadIn.length)}
    </Tag>
  );
}

function Spoken({ said: { text, move, question_number, turn }, lang }: { said: Utterance; lang: string }) {
  const { points, concerns } = turn?.evaluation ?? {};
  return (
    <div class={text ? "bubble" : "bubble pressed"}>
      <span class="visually-hidden">{t("You: ", "你：")}</span>
      {text ? (
        <div lang={lang}>
          <MarkedAnswer answer={text} points={points} concerns={concerns} />
        </div>
      ) : question_number ? (
        wordingOf(move)?.pressed
      ) : (
        t("You had no more questions", "你没有别的问题了")
      )}
    </div>
  );
}

function Mishearing({ said: { move, question_number, text }, moves }: { said: Utterance; moves: Moves }) {
  const wording = wordingOf(move);
  if (!wording) return null;
  const underWay = moves.underWay?.text === text;
  return (
    <p class="mishearing">
      <small>{wording.heard}</small>{" "}
      <button
        type="button"
        class="link"
        aria-disabled={underWay || undefined}
        onClick={() => moves.make("ANSWER", question_number, text)}
      >
        {underWay ? t("Sending…", "正在提交…") : t("That was my answer", "这是我的回答")}
      </button>
    </p>
  );
}

function wordingOf(move: Utterance["move"]) {
  const wordings: Partial<Record<typeof move, { pressed: string; heard: string }>> = {
    CLARIFY: {
      pressed: t("You asked what is meant", "你请面试官解释题意"),
      heard: t("Taken as asking what is meant.", "已理解为询问题意。"),
    },
    REPEAT: {
      pressed: t("You asked to hear it again", "你请面试官再说一遍"),
      heard: t("Taken as asking to hear it again.", "已理解为请求重复。"),
    },
    HINT: {
      pressed: t("You asked for a hint", "你要了一个提示"),
      heard: t("Taken as asking for a hint.", "已理解为请求提示。"),
    },
    WAIT: {
      pressed: t("You asked for a moment", "你想先想一想"),
      heard: t("Taken as asking for a moment.", "已理解为需要时间思考。"),
    },
    PASS: { pressed: t("You passed", "你跳过了这道题"), heard: t("Taken as a pass.", "已理解为跳过。") },
  };
  return wordings[move];
}
