import { Pencil } from "lucide-preact";
import { cache, useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Document } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, TextArea } from "../ui/fields";
import { Card } from "../ui/layout";
import { Failure, Loaded, More } from "../ui/status";

const correctionOf = (id: string) => own<{ text: string } | null>(`correction.${id}`, null);

export function DocumentText({ document: { id, owned } }: { document: Document }) {
  const query = usePages(["text", id], (page_token) =>
    api.GET("/v1/documents/{id}/text", { params: { path: { id }, query: { page_token } } }),
  );
  const correction = correctionOf(id);
  if (correction.value) return <Correction id={id} />;
  // A correction replaces the whole text, so one that comes in several pages is not offered for editing.
  const first = query.data?.pages[0];
  const edit = owned && first && !first.next_page_token && (
    <Button icon={Pencil} onClick={() => (correction.value = { text: first.text })}>
      {t("Correct", "校正")}
    </Button>
  );
  return (
    <Card title={t("The text that was read", "读取到的文字")} actions={edit}>
      <Loaded query={query}>
        {({ pages }) => <p class="written small">{pages.map((page) => page.text).join("")}</p>}
      </Loaded>
      <More query={query} />
    </Card>
  );
}

export function Correction({ id }: { id: string }) {
  const correction = correctionOf(id);
  const text = correction.value?.text ?? "";
  const save = useChange(async () => {
    await reply(api.PUT("/v1/documents/{id}/text", { ...byId(id), body: { text } }));
    await cache.invalidateQueries();
    correction.value = null;
  });
  return (
    <Form onSubmit={save.mutate} class="card stack">
      <TextArea
        label={t("The text as it should be", "正确的文字")}
        rows={20}
        value={text}
        onValue={(text) => (correction.value = { text })}
      />
      <Failure error={save.error} />
      <div class="row end">
        <Button onClick={() => (correction.value = null)}>{t("Discard changes", "放弃修改")}</Button>
        <Button type="submit" look="primary" busy={save.isPending}>
          {t("Save", "保存")}
        </Button>
      </div>
    </Form>
  );
}
