import { FileText, Trash2 } from "lucide-preact";
import { api, reply } from "../api/client";
import { byId, useDocuments } from "../api/queries";
import type { Document, DocumentKind } from "../api/types";
import { t } from "../lib/language";
import { Confirm } from "../ui/Dialog";
import { Card, Page } from "../ui/layout";
import { Recipients } from "../ui/Recipients";
import { Loaded } from "../ui/status";
import { DocumentState } from "./DocumentState";
import { Search } from "./Search";
import { Storage } from "./Storage";
import { Uploader } from "./Uploader";

export function LibraryPage() {
  const documents = useDocuments();
  return (
    <Page
      title={t("Library", "资料库")}
      lead={t("Your own material, to search and to be asked from.", "你自己的资料，可以检索，也可以用来出题。")}
    >
      <Loaded query={documents}>
        {(all) => {
          const of = (...kinds: DocumentKind[]) =>
            all.filter((document) => kinds.some((kind) => kind === document.kind));
          return (
            <>
              {of("NOTES").length > 0 && <Search notes={of("NOTES")} />}
              <Storage documents={all} />
              <div class="columns">
                <Card title={t("Notes", "笔记")}>
                  <Uploader
                    kind="NOTES"
                    label={t("Add notes", "添加笔记")}
                    hint={t(
                      "PDF, Word, slides, images or text, up to 200 MB",
                      "PDF、Word、幻灯片、图片或文本，最大 200 MB",
                    )}
                  />
                  <Recipients
                    stages={["EMBEDDING", "RERANK"]}
                    what={t("Your notes and searches", "你的笔记和检索内容")}
                  />
                  <Documents documents={of("NOTES")} />
                </Card>
                <Card title={t("Question lists", "题单")}>
                  <Uploader
                    kind="QUESTIONS"
                    label={t("Import questions", "导入题目")}
                    hint={t(
                      "CSV, Excel, JSON, or an export from Anki or Quizlet",
                      "CSV、Excel、JSON，或 Anki、Quizlet 导出的文本",
                    )}
                  />
                  <Documents documents={of("QUESTIONS")} />
                </Card>
              </div>
              {of("RESUME", "JOB").length > 0 && (
                <Card title={t("Resumes and adverts", "简历与职位描述")}>
                  <Documents documents={of("RESUME", "JOB")} />
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}

function Documents({ documents }: { documents: Document[] }) {
  if (documents.length === 0) return null;
  return (
    <ul class="items">
      {documents.map((document) => (
        <li key={document.id}>
          <FileText aria-hidden />
          <div class="grow">
            <a href={`/library/${document.id}`}>{document.filename}</a>
            <DocumentState document={document} />
          </div>
          {document.owned && (
            <Confirm
              icon={Trash2}
              label={t(`Delete ${document.filename}`, `删除 ${document.filename}`)}
              verb={t("Delete", "删除")}
              question={t(`Delete ${document.filename}?`, `删除“${document.filename}”？`)}
              consequence={t(
                "The file and its text are removed for good, also from past interviews and the coach's citations, and so is any advice on a resume. The questions made from it stay, with the lines that they quote, your answers and what was said about them.",
                "文件及其文字将被永久删除，过往面试和教练引用中的副本以及简历修改建议也会一并删除。据此生成的题目及其引用的原句、你的回答和相关点评会保留。",
              )}
              action={() => reply(api.DELETE("/v1/documents/{id}", byId(document.id)))}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
