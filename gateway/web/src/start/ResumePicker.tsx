import { FileText } from "lucide-preact";
import { useState } from "preact/hooks";
import { cache, useChange } from "../api/cache";
import type { Document } from "../api/types";
import { t } from "../lib/language";
import { DocumentState } from "../library/DocumentState";
import { upload as uploadFile } from "../library/upload";
import { Button } from "../ui/Button";
import { DropZone } from "../ui/DropZone";
import { Failure, Progress } from "../ui/status";
import sampleInEnglish from "./sample.en.md?raw";
import sampleInChinese from "./sample.zh.md?raw";

const sample = () =>
  new File([t(sampleInEnglish, sampleInChinese)], t("Made-up sample resume.md", "虚构的示例简历.md"));

export function useResumeUpload(onUploaded: (id: string) => void) {
  const [share, setShare] = useState(0);
  const change = useChange(async (file: File) => {
    setShare(0);
    const { id } = await uploadFile(file, "RESUME", setShare);
    await cache.invalidateQueries({ queryKey: ["documents"] });
    onUploaded(id);
  });
  return { ...change, share };
}

interface Props {
  resumes: Document[];
  resume: Document | undefined;
  upload: ReturnType<typeof useResumeUpload>;
  onChoose: (id: string) => void;
}

export function ResumePicker({ resumes, resume, upload, onChoose }: Props) {
  if (resume) {
    return (
      <div class="chosen-file">
        <FileText aria-hidden />
        <div class="grow">
          <strong>{resume.filename}</strong>
          <DocumentState document={resume} />
        </div>
        {resume.state !== "PARSING" && (
          <a class="button quiet" href={`/library/${resume.id}`}>
            {resume.state === "READY" ? t("Check the text", "核对文字") : t("Paste its text", "粘贴文字")}
          </a>
        )}
        <Button onClick={() => onChoose("")}>{t("Change", "更换")}</Button>
      </div>
    );
  }
  return (
    <div class="stack tight">
      <DropZone
        label={t("Drop your resume here, or choose a file", "把简历拖到这里，或点击选择文件")}
        hint={t("PDF, Word, an image or text, up to 20 MB", "支持 PDF、Word、图片或文本，最大 20 MB")}
        onFiles={([file]) => file && upload.mutate(file)}
      />
      {upload.isPending && <Progress label={t("Uploading…", "上传中…")} share={upload.share} />}
      <Failure error={upload.error} />
      <div class="row">
        {resumes
          .filter(({ state, filename }) => state === "READY" && filename !== sample().name)
          .slice(0, 3)
          .map(({ id, filename }) => (
            <Button key={id} look="quiet" icon={FileText} onClick={() => onChoose(id)}>
              {filename}
            </Button>
          ))}
        <Button look="quiet" icon={FileText} onClick={() => upload.mutate(sample())}>
          {t("Try a made-up resume", "试用虚构的示例简历")}
        </Button>
      </div>
    </div>
  );
}
