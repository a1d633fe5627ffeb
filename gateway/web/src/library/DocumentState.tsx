import { explain } from "../api/explain";
import { Problem } from "../api/problem";
import type { Document } from "../api/types";
import { caption, formatBytes, formatCount, formatPercent } from "../lib/format";
import { t } from "../lib/language";
import { Progress } from "../ui/status";
import { Encodings } from "./Encodings";

export function DocumentState({ document }: { document: Document }) {
  switch (document.state) {
    case "UPLOADING": {
      const done = formatPercent(document.progress);
      return (
        <small>
          {t(`${done} uploaded. Choose the same file again to go on.`, `已上传 ${done}。再次选择同一文件即可续传。`)}
        </small>
      );
    }
    case "PARSING":
      return <Progress label={t("Reading…", "正在读取…")} share={document.progress} />;
    case "FAILED":
      return <Unreadable document={document} />;
    default:
      return (
        <small>
          {caption(
            formatBytes(document.size_bytes),
            document.page_count > 0 && formatCount(document.page_count, "page", "页"),
            document.question_count > 0 && formatCount(document.question_count, "question", "道题"),
            document.corrected && t("corrected", "已校正"),
            document.group_id && t("shared", "已共享"),
          )}
        </small>
      );
  }
}

function Unreadable({ document }: { document: Document }) {
  const { error, error_reason, owned, encoding } = document;
  const asksForEncoding = error_reason === "NOT_UNICODE" && owned && !encoding;
  return (
    <>
      <small class="failed" role="alert">
        {asksForEncoding
          ? t(
              "This file was saved in an older encoding. Which is it written in?",
              "这个文件使用了旧的编码，请选择它的文字类型：",
            )
          : explain(new Problem(error_reason ?? "", error ?? ""))}
      </small>
      {(asksForEncoding || (owned && encoding)) && <Encodings document={document} />}
    </>
  );
}
