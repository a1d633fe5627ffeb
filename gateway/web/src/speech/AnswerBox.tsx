import "./speech.css";
import { ArrowUp, Mic, Square } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../api/explain";
import { type Draft, NO_DRAFT } from "../drafts/drafts";
import { useReadingAhead } from "../drafts/useReadingAhead";
import { isEnter, lengthOf } from "../lib/browser";
import { formatNumber, formatPercent } from "../lib/format";
import { t, tagOf } from "../lib/language";
import { type Stored, storageRefused } from "../lib/storage";
import { Button } from "../ui/Button";
import { Failure, Notice } from "../ui/status";
import { Dictation } from "./dictation";
import { LevelMeter, MicrophoneCheck, useMicrophoneCheck } from "./MicrophoneCheck";

const MOST_CHARACTERS = 20_000;

interface Props {
  draft: Stored<Draft>;
  label: string;
  placeholder?: string;
  interviewId: string;
  questionNumber: string;
  language: string;
  sending: boolean;
  /** Stands in the box while the text is being sent, for a page that shows the text itself elsewhere. */
  whileSending?: string;
  paused?: boolean;
  onSend: () => void;
}

/** Where an answer is typed or spoken. Give it a `key`, since it stays with its first draft. */
export function AnswerBox({
  draft,
  label,
  placeholder = t("Type your answer, or press Speak.", "输入你的回答，或点击“语音作答”。"),
  interviewId,
  questionNumber,
  language,
  sending,
  whileSending,
  paused,
  onSend,
}: Props) {
  const [dictation] = useState(() => new Dictation(draft, { language, interview_id: interviewId }));
  const check = useMicrophoneCheck(() => dictation.start());
  const phase = dictation.phase.value;
  const idle = phase === "off";
  const { text } = draft.value;
  const excess = text.length > MOST_CHARACTERS ? lengthOf(text) - MOST_CHARACTERS : 0;
  const handedOver = sending && !!whileSending;
  const sendable = idle && text.trim() !== "" && excess <= 0;

  useEffect(() => {
    if (paused) void dictation.stop();
  }, [paused, dictation]);
  useEffect(() => () => dictation.leave(), [dictation]);
  useReadingAhead(interviewId, questionNumber, draft);

  const edit = (text: string) => {
    draft.value = text ? { ...draft.value, text } : NO_DRAFT;
  };
  const sendOnShortcut = (event: KeyboardEvent) => {
    if (isEnter(event) && (event.ctrlKey || event.metaKey) && sendable && !sending) onSend();
  };
  return (
    <div class="stack tight">
      <div class={idle ? "answer-box" : "answer-box recording"}>
        {idle ? (
          <textarea
            aria-label={label}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            lang={tagOf(language)}
            placeholder={handedOver ? whileSending : placeholder}
            rows={6}
            value={handedOver ? "" : text}
            readOnly={sending}
            onInput={(event) => edit(event.currentTarget.value)}
            onKeyDown={sendOnShortcut}
          />
        ) : (
          <Captions text={text} changing={dictation.changing.value} />
        )}
        <div class="answer-tools">
          {phase !== "stalled" && !sending && (
            <Button
              icon={idle ? Mic : Square}
              busy={phase === "starting" || phase === "finishing" || check.waiting}
              onClick={idle ? check.begin : () => dictation.stop()}
            >
              {idle ? t("Speak", "语音作答") : t("Stop", "停止")}
            </Button>
          )}
          {phase === "listening" && <LevelMeter level={dictation.level} />}
          <small class="grow" role="status">
            {statusOf(dictation)}
          </small>
          {(phase === "stalled" || (phase === "finishing" && dictation.link.value.state !== "open")) && (
            <Button look="quiet" onClick={() => dictation.end()}>
              {t("Keep this text", "保留现有文字")}
            </Button>
          )}
          {idle && (
            <Button look="primary" icon={ArrowUp} busy={sending} disabled={!sendable} onClick={onSend}>
              {sending && !handedOver ? t("Scoring…", "评分中…") : t("Send", "提交")}
            </Button>
          )}
        </div>
      </div>
      <div class="spread under-box">
        <small class={excess > 0 || storageRefused.value ? "failed" : ""}>{footnoteOf(text, excess)}</small>
        {idle && (
          <button type="button" class="link" onClick={check.open}>
            {t("Check microphone", "检查麦克风")}
          </button>
        )}
      </div>
      {phase === "stalled" ? (
        <Notice tone="bad" action={<Button onClick={() => dictation.resume()}>{t("Try again", "重试")}</Button>}>
          {explain(dictation.problem.value)} {t("Your last words are held on this page.", "最后一段语音仍暂存在本页。")}
        </Notice>
      ) : (
        <Failure error={dictation.problem.value ?? check.error} />
      )}
      <MicrophoneCheck check={check} />
    </div>
  );
}

function Captions({ text, changing }: { text: string; changing: string }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollTo({ top: element.current.scrollHeight }));
  const settled = text.endsWith(changing) ? text.slice(0, text.length - changing.length) : text;
  return (
    <div ref={element} class="captions written">
      <span class="settled" aria-live="polite">
        {settled}
      </span>
      <span class="changing">{text.slice(settled.length)}</span>
    </div>
  );
}

function statusOf({ phase, link, hearsNothing }: Dictation): string {
  const { state, progress = 0 } = link.value;
  if (phase.value === "off" || phase.value === "stalled") return "";
  if (phase.value === "starting") return t("Waiting for the microphone…", "正在等待麦克风…");
  if (state === "preparing") {
    const done = formatPercent(progress);
    return t(
      `Downloading the speech model, ${done}. Your words are kept.`,
      `正在下载语音模型（${done}），你说的话不会丢失。`,
    );
  }
  if (state === "reconnecting") return t("Reconnecting. Your words are kept.", "正在重新连接，你说的话不会丢失。");
  if (phase.value === "finishing") return t("Writing down your last words…", "正在识别最后几句…");
  if (hearsNothing.value) return t("No sound yet. Is the microphone muted?", "还没有听到声音，麦克风是否静音了？");
  return t("Listening…", "正在聆听…");
}

function footnoteOf(text: string, excess: number): string {
  const [most, over] = [formatNumber(MOST_CHARACTERS), formatNumber(excess)];
  if (excess > 0)
    return t(`An answer may have ${most} characters. Remove ${over}.`, `回答最多 ${most} 字，请删去 ${over} 字。`);
  if (storageRefused.value)
    return t("This browser is not keeping drafts: do not refresh.", "浏览器无法保存草稿，请勿刷新页面。");
  return text ? t("Draft saved", "草稿已保存") : "";
}
