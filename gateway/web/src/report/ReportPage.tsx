import { useQuery } from "@tanstack/preact-query";
import { Download, MessagesSquare, Printer } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/cache";
import { api, reply } from "../api/client";
import { byId, useStage } from "../api/queries";
import type { Report } from "../api/types";
import { nextLookMs } from "../feedback/awaited";
import { TurnView } from "../feedback/TurnView";
import { saveFile } from "../lib/browser";
import { formatTime } from "../lib/format";
import { t, tagOf } from "../lib/language";
import { Leftovers } from "../room/Leftovers";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Card, Page } from "../ui/layout";
import { Recipients, useOutsiders } from "../ui/Recipients";
import { Failure, Loaded, Notice, Waiting } from "../ui/status";
import { QuestionReplay } from "./QuestionReplay";
import { Overview, Presence, ResumeReview, Topics } from "./summaries";
import "./report.css";

export function ReportPage({ id }: { id: string }) {
  const query = useQuery({
    queryKey: ["report", id],
    queryFn: () => reply(api.GET("/v1/interviews/{id}/report", byId(id))),
    refetchInterval: ({ state: { data } }) =>
      nextLookMs(data?.questions.flatMap(({ turns }) => turns.map(({ evaluation }) => evaluation)) ?? []) ||
      (!!data?.archive_unreachable && 10_000),
  });
  const report = query.data;
  const actions = report && !report.withheld && (
    <>
      <a class="button" href={`/coach?about=${id}`}>
        <MessagesSquare aria-hidden />
        {t("Ask the coach", "问教练")}
      </a>
      <Button icon={Printer} label={t("Print", "打印")} onClick={() => print()} />
      <Export id={id} />
    </>
  );
  return (
    <Page
      title={report?.title || t("Report", "面试报告")}
      lead={formatTime(report?.created_at ?? null)}
      actions={actions}
    >
      <Loaded query={query}>
        {(report) => (report.withheld ? <UnderWay report={report} /> : <Sections key={id} report={report} />)}
      </Loaded>
    </Page>
  );
}

function UnderWay({ report: { interview_id, withheld, answered_count, question_count } }: { report: Report }) {
  const action = (
    <a class="button" href={`/interviews/${interview_id}`}>
      {t("Go on with it", "继续面试")}
    </a>
  );
  return (
    <Notice action={action}>
      {withheld
        ? t(
            `This exam is still under way, with ${answered_count} of ${question_count} answered. The marks come after it.`,
            `这场考试还没有结束（共 ${question_count} 题，已答 ${answered_count} 题），结束后才会显示评分。`,
          )
        : t("This interview is still under way.", "这场面试还没有结束。")}
    </Notice>
  );
}

function Sections({ report }: { report: Report }) {
  const id = report.interview_id;
  const retries = useQuery({
    queryKey: ["retries", id],
    queryFn: () => reply(api.GET("/v1/interviews/{id}/retries", byId(id))),
    refetchInterval: ({ state }) => !!state.data?.retries.some(({ evaluation }) => evaluation?.provisional) && 10_000,
  });
  const turns = report.questions.flatMap((question) => question.turns);
  return (
    <>
      {!report.finished && <UnderWay report={report} />}
      {(report.provisional || report.archive_unreachable) && (
        <Notice tone="warn">
          {t(
            "Some scores are provisional. This page updates when they are final.",
            "部分分数是暂定的，确定后本页会自动更新。",
          )}
        </Notice>
      )}
      {report.rough && !report.provisional && (
        <Notice tone="warn">{t("Some scores are rough. Each says why.", "部分得分比较粗略，原因见各题。")}</Notice>
      )}
      <Overview report={report} />
      <Commentary report={report} />
      <div class="with-aside">
        <div class="stack">
          <div class="no-print recipients">
            <Recipients
              stages={["EVALUATION", "REPORT", "CHAT"]}
              what={t("If you retry or ask for more, your answers and resume", "重答或请求更多点评时，你的回答和简历")}
            />
          </div>
          <Failure error={retries.error} retry={retries.refetch} />
          {report.questions.map((question) => (
            <QuestionReplay
              key={question.number}
              report={report}
              question={question}
              retries={retries.data?.retries.filter((retry) => retry.question_number === question.number) ?? []}
            />
          ))}
          {report.finished && (
            <Leftovers interviewId={id} taken={turns.map((turn) => ({ ...turn, text: turn.answer }))} />
          )}
          {report.extra_attempts.length > 0 && (
            <Card
              title={t("Extra attempts", "额外的作答")}
              lead={t(
                "These were received during an outage. They are kept, but not counted.",
                "这些回答在故障期间收到，已保留，但不计分。",
              )}
            >
              {report.extra_attempts.map((turn) => (
                <div class="stack" key={turn.id}>
                  <h3>{turn.question}</h3>
                  <TurnView turn={turn} />
                </div>
              ))}
            </Card>
          )}
        </div>
        <div class="stack">
          <Topics report={report} />
          <ResumeReview report={report} />
          <Presence report={report} />
        </div>
      </div>
    </>
  );
}

/** The report never waits for a model, so its closing remarks are asked for separately. */
function Commentary({ report }: { report: Report }) {
  const hasModel = useStage("REPORT")?.has_model;
  // They are written once, so they wait for the last marks.
  const marked = !report.questions.some(({ turns }) => turns.some(({ evaluation }) => evaluation?.waiting));
  const wanted = !!hasModel && report.finished && marked && report.answered_count > 0 && !report.commentary;
  // An interview that was held with no model is not sent to an outside one just because its report is opened.
  const staysHere = useOutsiders(["REPORT"]) === "";
  const modelTookPart = report.questions.some(({ turns }) =>
    turns.some(({ evaluation }) => evaluation?.evaluator.includes("/")),
  );
  const written = useQuery({
    queryKey: ["commentary", report.interview_id],
    queryFn: () => reply(api.POST("/v1/interviews/{id}/report/commentary", byId(report.interview_id))),
    enabled: wanted && (staysHere || modelTookPart),
    staleTime: "static",
    retry: false,
  });
  const text = report.commentary || written.data?.commentary;
  if (!text && !wanted) return null;
  const ask = !text && !written.isFetching && !written.error && (
    <Button onClick={() => written.refetch()}>{t("Ask for them", "生成总评")}</Button>
  );
  return (
    <Card title={t("Closing remarks", "面试官总评")} actions={ask}>
      {ask && <Recipients stages={["REPORT"]} what={t("This report", "这份报告")} />}
      {written.isFetching && <Waiting>{t("Being written…", "正在撰写…")}</Waiting>}
      {text ? (
        <p class="written" lang={tagOf(report.language)}>
          {text}
        </p>
      ) : (
        <Failure error={written.error} retry={written.refetch} />
      )}
    </Card>
  );
}

function Export({ id }: { id: string }) {
  const [choosing, setChoosing] = useState(false);
  const formats = [
    ["markdown", "Markdown"],
    ["html", t("Web page", "网页")],
    ["json", "JSON"],
  ] as const;
  const download = useAction({
    async mutationFn(format: (typeof formats)[number][0]) {
      const params = { path: { id }, query: { format } };
      const file = await reply(api.GET("/v1/interviews/{id}/report/export", { params, parseAs: "blob" }));
      saveFile(file, `greenroom-report.${format === "markdown" ? "md" : format}`);
      setChoosing(false);
    },
  });
  return (
    <>
      <Button icon={Download} label={t("Export", "导出")} onClick={() => setChoosing(true)} />
      {choosing && (
        <Dialog title={t("Export the report", "导出报告")} onClose={() => setChoosing(false)}>
          <p class="muted">
            {t("For a PDF, print the report and choose Save as PDF.", "如需 PDF，请打印报告并选择“另存为 PDF”。")}
          </p>
          <div class="row">
            {formats.map(([format, name]) => (
              <Button
                key={format}
                icon={Download}
                busy={download.isPending && download.variables === format}
                onClick={() => download.mutate(format)}
              >
                {name}
              </Button>
            ))}
          </div>
          <Failure error={download.error} />
        </Dialog>
      )}
    </>
  );
}
