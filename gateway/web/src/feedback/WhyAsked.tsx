import type { Source } from "../api/types";
import { caption } from "../lib/format";

export function WhyAsked({ source, question }: { source: Source | null; question: string }) {
  if (!source?.reason) return null;
  const citation = caption(source.document_name, source.location);
  // A library passage would give the answer away, so it is linked and not quoted.
  return (
    <div class="stack tight small muted">
      <p>
        {source.reason} {source.document_id && <a href={`/library/${source.document_id}`}>{citation}</a>}
      </p>
      {source.quote && !question.includes(source.quote.replace(/[.。]$/, "")) && source.origin !== "LIBRARY" && (
        <blockquote>{source.quote}</blockquote>
      )}
    </div>
  );
}
