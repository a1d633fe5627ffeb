import type { Imported } from "../api/types";
import { t } from "../lib/language";
import { Table } from "../ui/layout";
import { Notice } from "../ui/status";

function why({ reason, detail }: Imported["not_taken"][number]): string {
  const chinese: Record<string, string> = {
    OTHER_CORRECTION: "这里的文档已有不同的校正或编码，因此保持不变。导出的版本仍在压缩包中。",
    OTHER_QUESTIONS: "这里的同一场面试题目不同，因此保持不变。",
    OTHER_ANSWERS: "这场面试在两处各自继续过。以这里的回答为准；导出的回答另行保留且不计分，其重答和点评未导入。",
    CONVERSATION_FULL: "对话已满，其余消息仍在压缩包中。",
  };
  return t(detail, chinese[reason] ?? detail);
}

export function ImportReport({ report }: { report: Imported }) {
  const kinds = {
    documents: t("Documents", "文档"),
    interviews: t("Interviews", "面试"),
    conversations: t("Conversations", "对话"),
  };
  return (
    <>
      {report.not_taken.length === 0 ? (
        <Notice tone="good">{t("The import is done.", "导入完成。")}</Notice>
      ) : (
        <Notice tone="warn">
          <strong>{t("Some of the export was not taken.", "部分内容未导入。")}</strong>
          <ul>
            {report.not_taken.map((each, place) => (
              <li key={place}>
                <strong>{each.name}</strong> {why(each)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      <Table
        label={t("What was imported", "导入结果")}
        columns={[t("Kind", "类别"), t("Added", "新增"), t("Updated", "已更新"), t("Here already", "已存在")]}
        rows={Object.entries(kinds).map(([kind, name]) => [
          name,
          ...[report.imported, report.updated, report.skipped].map((counts) => String(counts[kind] ?? 0)),
        ])}
      />
      <p class="muted small">
        {t(
          "Your name, groups, sharing and model usage are never imported.",
          "用户名、小组、共享设置和模型用量不会导入。",
        )}
      </p>
    </>
  );
}
