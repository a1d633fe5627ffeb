import { ArrowRight } from "lucide-preact";
import { useState } from "preact/hooks";
import { usePages } from "../api/cache";
import { api } from "../api/client";
import type { Document } from "../api/types";
import { t } from "../lib/language";
import { useStartInterview } from "../start/plan";
import { Button } from "../ui/Button";
import { Form, Select } from "../ui/fields";
import { Card } from "../ui/layout";
import { Recipients } from "../ui/Recipients";
import { Failure, Loaded, More } from "../ui/status";

const QUESTIONS_A_SITTING = 10;

export function DocumentQuestions({ document: { id, kind, question_count } }: { document: Document }) {
  const query = usePages(["questions", id], (page_token) =>
    api.GET("/v1/documents/{id}/questions", { params: { path: { id }, query: { page_token } } }),
  );
  const start = useStartInterview();
  const [offset, setOffset] = useState(0);
  const endOf = (first: number) => Math.min(first + QUESTIONS_A_SITTING, question_count);
  const offsets = [...Array(Math.ceil(question_count / QUESTIONS_A_SITTING)).keys()].map(
    (n) => n * QUESTIONS_A_SITTING,
  );
  const source =
    kind === "QUESTIONS" ? { question_list_id: id, question_offset: offset } : { library_document_ids: [id] };
  return (
    <Card title={t("Questions", "题目")}>
      <Form class="row bottom" onSubmit={() => start.mutate({ ...source, question_count: endOf(offset) - offset })}>
        {kind === "QUESTIONS" && offsets.length > 1 && (
          <Select
            label={t("Which questions", "题目范围")}
            value={offset}
            onValue={setOffset}
            options={offsets.map((first) => [first, `${first + 1} – ${endOf(first)}`])}
          />
        )}
        <Button type="submit" look="primary" icon={ArrowRight} busy={start.isPending}>
          {t("Interview me on these", "用这些题目面试")}
        </Button>
      </Form>
      <Recipients
        stages={["EXTRACTION", "EVALUATION", "FOLLOW_UP", "REPORT"]}
        what={t("These and your answers", "题目和你的回答")}
      />
      <Failure error={start.error} />
      <Loaded query={query}>
        {({ pages }) => (
          <ol>
            {pages
              .flatMap((page) => page.questions)
              .map(({ text, key_points, reference_answer, guidance }, place) => (
                <li key={place}>
                  {text}
                  <p class="muted small">{key_points.join(" · ") || reference_answer}</p>
                  {guidance && <p class="muted small">{t(`Advice: ${guidance}`, `答题建议：${guidance}`)}</p>}
                </li>
              ))}
          </ol>
        )}
      </Loaded>
      <More query={query} />
    </Card>
  );
}
