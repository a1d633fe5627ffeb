import { language, t } from "../lib/language";
import { CHINESE_HEADLINES, CHINESE_SENTENCES } from "./chineseReasons";
import { Problem } from "./problem";

const FILE_GONE = ["NotReadableError", "NotFoundError"];

/** A failure in the reader's language: its cause, and a way on. */
export function explain(error: unknown): string {
  if (error instanceof DOMException && FILE_GONE.includes(error.name)) {
    return t("The file cannot be read. Choose it again.", "无法读取该文件，请重新选择。");
  }
  if (!(error instanceof Problem)) return `${t("Something went wrong:", "出错了：")} ${String(error)}`;
  const { reason, message } = error;
  if (language.value === "en") return ENGLISH_SENTENCES[reason] ?? message;
  if (/\p{Script=Han}。$/u.test(message)) return message;
  return CHINESE_SENTENCES[reason] ?? `${CHINESE_HEADLINES[reason] ?? "操作未能完成"}（${message}）`;
}

const BUSY = "Greenroom is busy or restarting.";

/** Where the server's own sentence is meant for programs, as in "send the same request again". */
const ENGLISH_SENTENCES: Record<string, string> = {
  ANSWER_IN_PROGRESS: "This answer is still being scored.",
  DOCUMENT_NOT_FOUND: "This document is not in your library. It may have been deleted.",
  INTERVIEW_NOT_FOUND: "This interview is not among yours. It may have been deleted.",
  SERVICE_UNAVAILABLE: BUSY,
  STALE_QUESTION: "This question has already been answered elsewhere.",
  STORE_UNAVAILABLE: BUSY,
  TIMED_OUT: BUSY,
};
