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

export function DocumentText({ document: { id, owned } }: { document: Document }) {
  const query = usePages(["text", id], (page_token) =>
    api.GET("/v1/documents/{id}/text", { params: { path: { id }, query: { page_token } } }),
  );
  const correction = own<string | null>(`correction.${id}`, null);
  const save = useChange(async () => {
    await reply(api.PUT("/v1/documents/{id}/text", { ...byId(id), body: { text: correction.value } }));
    await cache.invalidateQueries({ queryKey: ["document", id] });
    correction.value = null;
  });
  // A correction replaces the whole text, so one that comes in several pages is not offered for editing.
  const whole = query.data?.pages[0]?.next_page_token === "" ? query.data.pages[0].text : null;
  const edit = owned && whole !== null && correction.value === null && (
    <Button icon={Pencil} onClick={() => (correction.value = whole)}>
      {t("Correct", "校正")}
    </Button>
  );
  return (
    <Card title={t("The text that was read", "读取到的文字")} actions={edit}>
      {correction.value === null ? (
        <Loaded query={query}>
          {({ pages }) => <p class="written small">{pages.map((page) => page.text).join("")}</p>}
        </Loaded>
      ) : (
        <Form onSubmit={save.mutate}>
          <TextArea
            label={t("Corrected text", "校正后的文字")}
            rows={20}
            value={correction.value}
            onValue={(text) => (correction.value = text)}
          />
          <Failure error={save.error} />
          <div class="row end">
            <Button onClick={() => (correction.value = null)}>{t("Discard changes", "放弃修改")}</Button>
            <Button type="submit" look="primary" busy={save.isPending}>
              {t("Save", "保存")}
            </Button>
          </div>
        </Form>
      )}
      <More query={query} />
    </Card>
  );
}
