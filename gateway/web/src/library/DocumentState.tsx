import { explain } from "../api/explain";
import { Problem } from "../api/problem";
import { useAccount } from "../api/queries";
import type { Document } from "../api/types";
import { caption, formatBytes, formatCount, formatPercent } from "../lib/format";
import { t } from "../lib/language";
import { Progress } from "../ui/status";
import { Encodings } from "./Encodings";

export function DocumentState({ document }: { document: Document }) {
  const group = useAccount().data?.groups.find(({ id }) => id === document.group_id);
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
            leftOut(document),
            document.group_id && sharing(document, group?.name),
          )}
        </small>
      );
  }
}

function sharing({ owned, owner_name }: Document, group: string | undefined): string {
  if (!group) return t("shared", "已共享");
  return owned || !owner_name
    ? t(`shared with ${group}`, `已共享给“${group}”`)
    : t(`shared by ${owner_name} with ${group}`, `由 ${owner_name} 共享给“${group}”`);
}

function leftOut({ left_out }: Document): string {
  const rows = left_out?.row_count ? formatCount(left_out.row_count, "row", "行") : "";
  const columns = (left_out?.columns ?? []).map((name) => t(`column “${name}”`, `“${name}”列`));
  const unused = [rows, ...columns].filter(Boolean).join(t(", ", "、"));
  return unused && t(`not used: ${unused}`, `未使用：${unused}`);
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
