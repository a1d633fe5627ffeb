import "./room.css";
import { Pause, Play, Volume2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, reply } from "../api/client";
import { Problem } from "../api/problem";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Interview, Transcript } from "../api/types";
import { CameraButton, CameraView, useCamera } from "../camera/Camera";
import { draftOf, NO_DRAFT } from "../drafts/drafts";
import { SendingTrouble } from "../drafts/sending";
import { placeOf } from "../feedback/places";
import { t } from "../lib/language";
import { readsAloud, useReadingAloud } from "../speech/useReadingAloud";
import { Button } from "../ui/Button";
import { Page, useTitle } from "../ui/layout";
import { Recipients } from "../ui/Recipients";
import { Failure, Loaded, Notice, Progress, Reconnecting } from "../ui/status";
import { Composer } from "./Composer";
import { Conversation } from "./Conversation";
import { Finish } from "./Finish";
import { Leftovers } from "./Leftovers";
import { LatestScore } from "./Marks";
import { Timer } from "./Timer";
import { useFollowing } from "./useFollowing";
import { useMoves } from "./useMoves";
import { openNumberOf, useRoom, utterance } from "./useRoom";

export function RoomPage({ id }: { id: string }) {
  const query = useRoom(id);
  const { data: room, error } = query;
  const interview = room?.interview;
  const state = interview?.state;
  if (room && interview && state !== "FAILED" && (state !== "PREPARING" || interview.question)) {
    return <InRoom key={id} room={room} interview={interview} trouble={!error && query.failureReason} error={error} />;
  }
  const failed = state === "FAILED" || error;
  return (
    <Page
      narrow
      title={failed ? t("This interview cannot start", "面试无法开始") : t("Getting the room ready", "正在准备面试")}
    >
      <Loaded query={query}>
        {() =>
          failed ? (
            <Failure error={new Problem("PREPARATION_FAILED", interview?.error ?? "")} />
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
      {state === "FAILED" && <Leftovers interviewId={id} taken={[]} />}
      {failed && <a href="/">{t("Back to the start, where your choices are kept", "返回首页，之前的选择仍然保留")}</a>}
    </Page>
  );
}

interface Props {
  room: Transcript;
  interview: Interview;
  trouble: unknown;
  error: unknown;
}

function InRoom({ room, interview, trouble, error }: Props) {
  const { id, question } = interview;
  const { route } = useLocation();
  useTitle(interview.title || t("Interview", "面试"));
  const said = room.utterances;
  const open = openNumberOf(room);
  const draft = open === undefined ? NO_DRAFT : draftOf(id, open).value;
  const moves = useMoves(id);
  const pause = own(`interview.${id}.paused`, false);
  const paused = pause.value && !!question;
  const answering = !!question && !paused && !draft.requestId;
  const camera = useCamera(id, answering, !question);
  const voiceTrouble = useReadingAloud(interview, said.at(-1)?.text ?? "", said.length, readsAloud.value && !paused);
  const onItsWay = draft.requestId !== "" && !said.some(({ request_id }) => request_id === draft.requestId);
  const shown = onItsWay ? [...said, utterance("CANDIDATE", { text: draft.text })] : said;
  const page = useRef<HTMLDivElement>(null);
  useFollowing(page, `${shown.length} ${open} ${question?.source?.reason} ${paused} ${moves.underWay?.move}`);
  const report = `/interviews/${id}/report`;

  async function finish() {
    await camera.sendFigures();
    await reply(api.POST("/v1/interviews/{id}/finish", byId(id)));
    route(report);
  }

  return (
    <div class="page room" ref={page}>
      <div class="room-bar stack tight">
        <div class="spread wrap">
          <h1 class="position">{positionOf(interview)}</h1>
          <div class="room-tools">
            {question && <Timer interviewId={id} question={question.number} running={answering} />}
            <Button
              look="quiet"
              icon={Volume2}
              label={t("Read aloud", "朗读")}
              aria-pressed={readsAloud.value}
              onClick={() => (readsAloud.value = !readsAloud.value)}
            />
            {question && <CameraButton camera={camera} />}
            {question && !paused && (
              <Button look="quiet" icon={Pause} label={t("Pause", "暂停")} onClick={() => (pause.value = true)} />
            )}
            <Finish
              offered={!!question}
              sending={draft.requestId !== "" || !!moves.underWay}
              unsent={!draft.requestId && draft.text.trim() !== ""}
              marking={said.some(({ turn }) => turn?.evaluation?.waiting)}
              finish={finish}
            />
          </div>
        </div>
        <Steps interview={interview} />
        <CameraView camera={camera} />
      </div>
      {paused && <Paused onResume={() => (pause.value = false)} />}
      <div class="talk" hidden={paused}>
        {interview.notice && <Notice tone="warn">{interview.notice}</Notice>}
        <Conversation interview={interview} utterances={shown} hinted={room.hinted} moves={moves} />
        <div class="next stack">
          <Failure error={error} retry={() => location.reload()} />
          <Failure error={voiceTrouble} />
          <Reconnecting error={!draft.requestId && !moves.underWay && trouble} />
          <SendingTrouble sending={moves.sending} pressed />
          <Leftovers interviewId={id} open={open} taken={said.filter(({ speaker }) => speaker === "CANDIDATE")} />
          {open === undefined ? (
            <div class="row">
              <a class="button primary" href={report}>
                {t("See the report", "查看报告")}
              </a>
            </div>
          ) : (
            <Composer
              key={open}
              room={room}
              interview={interview}
              number={open}
              moves={moves}
              paused={paused}
              beforeSending={camera.sendFigures}
            />
          )}
          {question && said.length === 1 && (
            <Recipients stages={["EVALUATION", "FOLLOW_UP"]} what={t("Your answers", "你的回答")} />
          )}
        </div>
      </div>
      <LatestScore utterances={said} />
    </div>
  );
}

function positionOf({ question, question_count, title }: Interview): string {
  if (!question) return title;
  const { main, followUp } = placeOf(question.number);
  const place = question_count
    ? t(`Question ${main} of ${question_count}`, `第 ${main} 题，共 ${question_count} 题`)
    : t(`Question ${main}`, `第 ${main} 题`);
  return followUp ? place + t(` · follow-up ${followUp}`, ` · 追问 ${followUp}`) : place;
}

function Steps({ interview: { question, question_count, answered_count, complete } }: { interview: Interview }) {
  const reached = question ? placeOf(question.number).main : (complete ? question_count : answered_count) + 1;
  const steps = Array.from({ length: question_count }, (_, index) => index + 1);
  return (
    <div class="steps" aria-hidden="true">
      {steps.map((step) => (
        <span key={step} class={step < reached ? "done" : step === reached && question ? "now" : ""} />
      ))}
    </div>
  );
}

function Paused({ onResume }: { onResume: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div class="interlude">
      <h2 ref={heading} tabIndex={-1}>
        {t("Paused", "已暂停")}
      </h2>
      <p class="muted">
        {t("Your draft is kept. You can close this page and come back.", "草稿已保留，你可以关闭页面，稍后再回来。")}
      </p>
      <Button look="primary" icon={Play} onClick={onResume}>
        {t("Resume", "继续")}
      </Button>
    </div>
  );
}
