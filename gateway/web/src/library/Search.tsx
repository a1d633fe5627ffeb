import { signal } from "@preact/signals";
import { useQuery } from "@tanstack/preact-query";
import { Search as SearchIcon, SearchX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { session } from "../api/session";
import type { Document } from "../api/types";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { Empty, Failure } from "../ui/status";

/** Kept outside the page, so that Back from a result finds the others still there. */
const asked = signal({ userId: session.value?.userId, query: "" });

export function Search({ notes }: { notes: Document[] }) {
  const userId = session.value?.userId;
  const sent = asked.value.userId === userId ? asked.value.query : "";
  const [query, setQuery] = useState(sent);
  const search = useQuery({
    queryKey: ["search", sent],
    queryFn: () => reply(api.POST("/v1/library/search", { body: { query: sent } })),
    enabled: sent !== "",
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  const hits = search.data?.hits.filter(({ passage }) => notes.some(({ id }) => id === passage?.document_id));
  const submit = () => {
    if (query === sent) void search.refetch();
    asked.value = { userId, query };
  };
  const edit = (text: string) => {
    setQuery(text);
    if (!text) asked.value = { userId, query: "" };
  };
  return (
    <search class="card stack">
      <Form onSubmit={submit} class="row bottom">
        <TextField type="search" label={t("Search your notes", "检索笔记")} value={query} onValue={edit} required />
        <Button type="submit" icon={SearchIcon} busy={search.isFetching}>
          {t("Search", "检索")}
        </Button>
      </Form>
      <Failure error={search.error} />
      {hits?.length === 0 && (
        <Empty icon={SearchX}>{t("Nothing matches. Try other words.", "没有找到相关内容，换个说法试试。")}</Empty>
      )}
      {!!hits?.length && (
        <ul class="items" aria-label={t("Results", "检索结果")}>
          {hits.map(
            ({ passage }) =>
              passage && (
                <li key={`${passage.document_id}/${passage.chunk}`}>
                  <div class="grow">
                    <a href={`/library/${passage.document_id}?passage=${passage.chunk}`}>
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
