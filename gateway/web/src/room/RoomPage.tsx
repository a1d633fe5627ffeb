import "./room.css";
import { ArrowRight, Flag, Pause, Play } from "lucide-preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, reply } from "../api/client";
import { Problem } from "../api/problem";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Interview, Turn } from "../api/types";
import { CameraButton, CameraView, useCamera } from "../camera/Camera";
import { draftOf } from "../drafts/drafts";
import { TurnView } from "../feedback/TurnView";
import { t, tagOf } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Disclosure, Page, useTitle } from "../ui/layout";
import { Recipients } from "../ui/Recipients";
import { Failure, Loaded, Notice, Progress, Reconnecting } from "../ui/status";
import { Composer } from "./Composer";
import { Leftovers } from "./Leftovers";
import { QuestionView, useFocusOnArrival } from "./QuestionView";
import { Timer } from "./Timer";
import { type Room, useRoom } from "./useRoom";

export function RoomPage({ id }: { id: string }) {
  const query = useRoom(id);
  const state = query.data?.interview.state;
  if (query.data && state !== "PREPARING" && state !== "FAILED") {
    return <InRoom key={id} room={query.data} trouble={query.error ? null : query.failureReason} error={query.error} />;
  }
  const failed = state === "FAILED" || query.error;
  return (
    <Page
      narrow
      title={failed ? t("This interview cannot start", "面试无法开始") : t("Getting the room ready", "正在准备面试")}
    >
      <Loaded query={query}>
        {({ interview }) =>
          failed ? (
            <Failure error={new Problem("PREPARATION_FAILED", interview.error)} />
          ) : (
            <Progress
              share={0}
              label={t(
                "Reading your material and writing the questions. You can leave and come back.",
                "正在阅读资料并出题。你可以先离开，稍后再回来。",
              )}
            />
          )
        }
      </Loaded>
      {failed && <a href="/">{t("Back to the start, where your choices are kept", "返回首页，之前的选择仍然保留")}</a>}
    </Page>
  );
}

function InRoom({ room: { interview, turns }, trouble, error }: { room: Room; trouble: unknown; error: unknown }) {
  const { id, question } = interview;
  const { route } = useLocation();
  useTitle(interview.title);
  const paused = own(`interview.${id}.paused`, false);
  const readTurnId = own(`interview.${id}.read`, "");
  const last = turns.at(-1);
  const unread = last && !last.skipped && !interview.exam_mode && last.id !== readTurnId.value ? last : undefined;
  const asking = question && !unread ? question : undefined;
  const draft = asking && draftOf(id, asking.number).value;
  const camera = useCamera(id, !!asking && !paused.value && !draft?.requestId, !question);
  const earlier = turns.filter((turn) => turn !== unread);
  const report = `/interviews/${id}/report`;

  async function finish() {
    await camera.sendFigures();
    await reply(api.POST("/v1/interviews/{id}/finish", byId(id)));
    route(report);
  }

  return (
    <div class="page narrow room">
      <div class="stack tight">
        <div class="spread wrap">
          <Position interview={interview} number={unread?.question_number ?? question?.number} />
          {question && (
            <div class="room-tools">
              {asking && (
                <Timer interviewId={id} question={asking.number} running={!paused.value && !draft?.requestId} />
              )}
              <CameraButton camera={camera} />
              {asking && !paused.value && (
                <Button look="quiet" icon={Pause} label={t("Pause", "暂停")} onClick={() => (paused.value = true)} />
              )}
              <Confirm
                harmless
                icon={Flag}
                verb={t("Finish", "结束")}
                question={t("Finish the interview now?", "现在结束面试？")}
                consequence={
                  draft?.text.trim()
                    ? t(
                        "The answer that you are writing has not been sent, and will not count.",
                        "正在写的回答尚未提交，不会计分。",
                      )
                    : t(
                        "Questions that you have not reached are left out of the report.",
                        "尚未问到的题目不会计入报告。",
                      )
                }
                action={finish}
              />
            </div>
          )}
        </div>
        <Steps interview={interview} number={unread?.question_number ?? question?.number} />
      </div>
      <Failure error={error} retry={() => location.reload()} />
      <Reconnecting error={!draft?.requestId && trouble} />
      {interview.notice && turns.length === 0 && <Notice tone="warn">{interview.notice}</Notice>}
      <CameraView camera={camera} />
      {unread ? (
        <Feedback
          key={unread.id}
          turn={unread}
          interview={interview}
          onRead={() => {
            readTurnId.value = unread.id;
            if (!question) route(report);
          }}
        />
      ) : !question ? (
        <Finished report={report} />
      ) : (
        <>
          {paused.value && <Paused onResume={() => (paused.value = false)} />}
          <div class="stack loose" hidden={paused.value} key={question.number}>
            <QuestionView interview={interview} question={question} silent={paused.value} />
            <Composer
              interview={interview}
              number={question.number}
              paused={paused.value}
              beforeSending={camera.sendFigures}
            />
          </div>
        </>
      )}
      {asking && turns.length === 0 && (
        <Recipients stages={["EVALUATION", "FOLLOW_UP"]} what={t("Your answers", "你的回答")} />
      )}
      <Leftovers interview={interview} turns={turns} />
      {earlier.length > 0 && (!interview.exam_mode || !question) && (
        <Disclosure summary={t(`Earlier answers (${earlier.length})`, `之前的回答（${earlier.length}）`)}>
          {earlier.map((turn) => (
            <div class="card stack" key={turn.id}>
              <h2 lang={tagOf(interview.language)}>{turn.question}</h2>
              <TurnView turn={turn} />
            </div>
          ))}
        </Disclosure>
      )}
    </div>
  );
}

interface Place {
  interview: Interview;
  number: string | undefined;
}

function Position({ interview: { question_count, title }, number }: Place) {
  if (!number) return <p class="position">{title}</p>;
  const [main, followUp] = number.split("-F");
  return (
    <p class="position">
      {t(`Question ${main} of ${question_count}`, `第 ${main} 题，共 ${question_count} 题`)}
      {followUp && t(` · follow-up ${followUp}`, ` · 追问 ${followUp}`)}
    </p>
  );
}

function Steps({ interview, number }: Place) {
  const reached = number ? Number.parseInt(number, 10) : interview.answered_count + 1;
  const steps = Array.from({ length: interview.question_count }, (_, index) => index + 1);
  return (
    <div class="steps" aria-hidden="true">
      {steps.map((step) => (
        <span key={step} class={step < reached ? "done" : step === reached && number ? "now" : ""} />
      ))}
    </div>
  );
}

function Feedback({ turn, interview, onRead }: { turn: Turn; interview: Interview; onRead: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusOnArrival(heading);
  const next = !interview.question
    ? t("See the report", "查看报告")
    : turn.decision?.follow_up
      ? t("Go to the follow-up", "回答追问")
      : t("Next question", "下一题");
  return (
    <>
      <h1 class="question answered" ref={heading} tabIndex={-1} lang={tagOf(interview.language)}>
        {turn.question}
      </h1>
      <div class="card">
        <TurnView turn={turn} />
      </div>
      <div class="row end">
        <Button look="primary" icon={ArrowRight} onClick={onRead}>
          {next}
        </Button>
      </div>
    </>
  );
}

function Paused({ onResume }: { onResume: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusOnArrival(heading);
  return (
    <div class="interlude">
      <h1 ref={heading} tabIndex={-1}>
        {t("Paused", "已暂停")}
      </h1>
      <p class="muted">
        {t("Your draft is kept. You can close this page and come back.", "草稿已保留，你可以关闭页面，稍后再回来。")}
      </p>
      <Button look="primary" icon={Play} onClick={onResume}>
        {t("Resume", "继续")}
      </Button>
    </div>
  );
}

function Finished({ report }: { report: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusOnArrival(heading);
  return (
    <div class="interlude">
      <h1 ref={heading} tabIndex={-1}>
        {t("This interview is over", "面试结束")}
      </h1>
      <a class="button primary" href={report}>
        {t("See the report", "查看报告")}
      </a>
    </div>
  );
}
