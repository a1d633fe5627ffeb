import { signal } from "@preact/signals";
import { announceChange } from "../api/cache";
import { explain } from "../api/explain";
import { session } from "../api/session";
import type { Document, DocumentKind } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { DropZone } from "../ui/DropZone";
import { Notice, Progress } from "../ui/status";
import { upload } from "./upload";

interface Transfer {
  file: File;
  kind: DocumentKind;
  userId: string | undefined;
  share: number;
  error?: unknown;
  /** The document that held this file already. */
  existing?: Document;
}

/** Kept outside any page, so that uploads go on while the user looks at another. */
const transfers = signal<Transfer[]>([]);

function dismiss(file: File): void {
  transfers.value = transfers.value.filter((transfer) => transfer.file !== file);
}

async function send(files: File[], kind: DocumentKind): Promise<void> {
  const userId = session.value?.userId;
  files.forEach(dismiss);
  transfers.value = [...transfers.value, ...files.map((file) => ({ file, kind, userId, share: 0 }))];
  for (const file of files) {
    if (session.value?.userId !== userId) return files.forEach(dismiss);
    const update = (change: Partial<Transfer>) => {
      transfers.value = transfers.value.map((other) => (other.file === file ? { ...other, ...change } : other));
    };
    await upload(file, kind, (share) => update({ share })).then(
      (document) => (document.duplicate ? update({ existing: document }) : dismiss(file)),
      (error) => update({ error }),
    );
    announceChange();
  }
}

export function Uploader({ kind, label, hint }: { kind: DocumentKind; label: string; hint: string }) {
  const shown = transfers.value.filter(
    (transfer) => transfer.kind === kind && transfer.userId === session.value?.userId,
  );
  return (
    <>
      <DropZone multiple label={label} hint={hint} onFiles={(files) => send(files, kind)} />
      {shown.map(({ file, share, error, existing }) =>
        existing ? (
          <Notice
            key={file}
            action={
              <Button look="quiet" onClick={() => dismiss(file)}>
                {t("Dismiss", "忽略")}
              </Button>
            }
          >
            {t(`You already have ${file.name}, as `, `${file.name} 已经上传过，文件名为 `)}
            <a href={`/library/${existing.id}`}>{existing.filename}</a>
          </Notice>
        ) : error ? (
          <Notice key={file} tone="bad">
            <strong>{file.name}</strong>
            <p>{explain(error)}</p>
            <div class="row end">
              <Button look="quiet" onClick={() => dismiss(file)}>
                {t("Dismiss", "忽略")}
              </Button>
              <Button onClick={() => send([file], kind)}>{t("Try again", "重试")}</Button>
            </div>
          </Notice>
        ) : (
          <Progress key={file} label={t(`Uploading ${file.name}…`, `正在上传 ${file.name}…`)} share={share} />
        ),
      )}
    </>
  );
}
