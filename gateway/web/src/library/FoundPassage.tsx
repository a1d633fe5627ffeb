import { useQuery } from "@tanstack/preact-query";
import { api, reply } from "../api/client";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Card } from "../ui/layout";
import { Loaded } from "../ui/status";

const SHORTEST_OVERLAP = 4;
const reveal = (mark: HTMLElement | null) => mark?.scrollIntoView({ block: "center" });

/** A search result where it stands in the notes, however far into them that is. */
export function FoundPassage({ id, chunk }: { id: string; chunk: number }) {
  const query = useQuery({
    queryKey: ["passage", id, chunk],
    queryFn: () =>
      reply(api.GET("/v1/documents/{id}/passages/{chunk}", { params: { path: { id, chunk: String(chunk) } } })),
  });
  return (
    <Loaded query={query}>
      {({ passages }) => {
        const found = passages.find((passage) => passage.chunk === chunk);
        if (!found) return null;
        const before = passages
          .filter((passage) => passage.chunk < chunk)
          .reduce((all, { text }) => join(all, text), "");
        const after = passages
          .filter((passage) => passage.chunk > chunk)
          .reduce((all, { text }) => join(all, text), found.text);
        const above = join(before, found.text).slice(0, -found.text.length);
        return (
          <Card
            title={t("The passage that was found", "检索到的段落")}
            lead={caption(found.heading, found.page > 0 && t(`page ${found.page}`, `第 ${found.page} 页`))}
          >
            <p class="written small found">
              {above}
              <mark ref={reveal}>{found.text}</mark>
              {after.slice(found.text.length)}
            </p>
          </Card>
        );
      }}
    </Loaded>
  );
}

/** Neighbours in one section share their last and first words, which are shown once. */
function join(first: string, second: string): string {
  for (let size = Math.min(first.length, second.length); size >= SHORTEST_OVERLAP; size--) {
    if (first.endsWith(second.slice(0, size))) return first + second.slice(size);
  }
  return first ? `${first}\n\n${second}` : second;
}
