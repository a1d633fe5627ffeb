import { Pencil } from "lucide-preact";
import { cache, useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { Problem } from "../api/problem";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Document } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, TextArea } from "../ui/fields";
import { Card } from "../ui/layout";
import { Failure, Loaded, More, Notice } from "../ui/status";

/** The text being edited, and the revision that it was made from. */
const correctionOf = (id: string) => own<{ text: string; revision?: number } | null>(`correction.${id}`, null);

export function DocumentText({ document }: { document: Document }) {
  const { id, owned } = document;
  const query = usePages(["text", id, document.revision], (page_token) =>
    api.GET("/v1/documents/{id}/text", { params: { path: { id }, query: { page_token } } }),
  );
  const correction = correctionOf(id);
  // A correction replaces the whole text, so one that comes in several pages is not offered for editing.
  const first = query.data?.pages[0];
  const edit = owned && !correction.value && first && !first.next_page_token && (
    <Button icon={Pencil} onClick={() => (correction.value = { text: first.text, revision: first.document?.revision })}>
      {t("Correct", "校正")}
    </Button>
  );
  return (
    <>
      {correction.value && <Correction document={document} />}
      {(!correction.value || isOutdated(document)) && (
        <Card title={t("The text that was read", "读取到的文字")} actions={edit}>
          <Loaded query={query}>
            {({ pages }) => <p class="written small">{pages.map((page) => page.text).join("")}</p>}
          </Loaded>
          <More query={query} />
        </Card>
      )}
    </>
  );
}

const isOutdated = ({ id, revision }: Document) => (correctionOf(id).value?.revision ?? revision) !== revision;

export function Correction({ document }: { document: Document }) {
  const correction = correctionOf(document.id);
  const { text = "", revision = document.revision } = correction.value ?? {};
  const save = useChange(async () => {
    // The page shows this revision, so saving over it is the user's choice. The server refuses if there is a later one.
    const body = { text, revision: document.revision };
    const saved = await reply(api.PUT("/v1/documents/{id}/text", { ...byId(document.id), body }));
    correction.value = null;
    cache.setQueryData(["document", document.id], saved);
  });
  const outdated = isOutdated(document) && !save.isPending;
  return (
    <Form onSubmit={save.mutate} class="card stack">
      <TextArea
        label={t("The text as it should be", "正确的文字")}
        rows={20}
        value={text}
        onValue={(text) => (correction.value = { text, revision })}
      />
      {outdated && (
        <Notice tone="warn">
          {t(
            "The text was changed elsewhere after you began, and is shown below. Copy over what you want to keep.",
            "你开始校正后，文字已在别处被修改，最新内容见下方。请把需要保留的部分复制过来。",
          )}
        </Notice>
      )}
      {!(save.error instanceof Problem && save.error.reason === "TEXT_CHANGED" && outdated) && (
        <Failure error={save.error} />
      )}
      <div class="row end">
        <Button onClick={() => (correction.value = null)}>{t("Discard changes", "放弃修改")}</Button>
        <Button type="submit" look="primary" busy={save.isPending}>
          {outdated ? t("Replace the newer text", "覆盖较新的文字") : t("Save", "保存")}
        </Button>
      </div>
    </Form>
  );
}
