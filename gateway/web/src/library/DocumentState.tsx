import { useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { explain } from "../api/explain";
import { Problem } from "../api/problem";
import { byId } from "../api/queries";
import type { Document } from "../api/types";
import { caption, formatBytes, formatCount, formatPercent } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Progress } from "../ui/status";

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

function Unreadable({ document: { id, error, error_reason, owned } }: { document: Document }) {
  const reparse = useChange((encoding: string) =>
    reply(api.POST("/v1/documents/{id}/reparse", { ...byId(id), body: { encoding } })),
  );
  const encodings = { gb18030: "简体中文", big5: "繁體中文", "windows-1252": t("Western", "西欧语言") };
  const asksForEncoding = error_reason === "NOT_UNICODE" && owned;
  return (
    <>
      <small class="failed" role="alert">
        {asksForEncoding && !reparse.error
          ? t(
              "This file was saved in an older encoding. Which is it written in?",
              "这个文件使用了旧的编码，请选择它的文字类型：",
            )
          : explain(reparse.error ?? new Problem(error_reason ?? "", error ?? ""))}
      </small>
      {asksForEncoding && (
        <div class="row">
          {Object.entries(encodings).map(([encoding, name]) => (
            <Button key={encoding} onClick={() => reparse.mutate(encoding)}>
              {name}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
