import { Search as SearchIcon, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Empty, Failure } from "../ui/status";

export function Search() {
  const [query, setQuery] = useState("");
  const search = useAction({ mutationFn: () => reply(api.POST("/v1/library/search", { body: { query } })) });
  const edit = (text: string) => {
    setQuery(text);
    if (!text) search.reset();
  };
  return (
    <search class="card stack">
      <Form onSubmit={search.mutate} class="row bottom">
        <TextField type="search" label={t("Search your notes", "检索笔记")} value={query} onValue={edit} required />
        <Button type="submit" icon={SearchIcon} busy={search.isPending}>
          {t("Search", "检索")}
        </Button>
      </Form>
      <Failure error={search.error} />
      {search.data?.hits.length === 0 && (
        <Empty icon={SearchX}>{t("Nothing matches. Try other words.", "没有找到相关内容，换个说法试试。")}</Empty>
      )}
      {!!search.data?.hits.length && (
        <ul class="items" aria-label={t("Results", "检索结果")}>
          {search.data.hits.map(
            ({ passage }) =>
              passage && (
                <li key={`${passage.document_id}/${passage.chunk}`}>
                  <div class="grow">
                    <a href={`/library/${passage.document_id}`}>
                      {caption(
                        passage.filename,
                        passage.heading,
                        passage.page > 0 && t(`page ${passage.page}`, `第 ${passage.page} 页`),
                      )}
                    </a>
                    <small class="written">{passage.text}</small>
                  </div>
                </li>
              ),
          )}
        </ul>
      )}
    </search>
  );
}
