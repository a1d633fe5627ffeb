import { ArrowRight, ShieldCheck } from "lucide-preact";
import { useDocuments, useInterviews, useModels } from "../api/queries";
import type { Stage } from "../api/types";
import { t } from "../lib/language";
import { DueTopics } from "../progress/DueTopics";
import { InterviewList } from "../progress/InterviewList";
import { Button } from "../ui/Button";
import { Check, CheckList, Form, Segments, Select, TextArea } from "../ui/fields";
import { Card, Disclosure, Page } from "../ui/layout";
import { Recipients, useOutsiders } from "../ui/Recipients";
import { Failure, Reconnecting } from "../ui/status";
import { FormatPicker } from "./FormatPicker";
import { useChoices, useStartInterview } from "./plan";
import { ResumePicker, useResumeUpload } from "./ResumePicker";

const INTERVIEW_STAGES: Stage[] = ["EXTRACTION", "EVALUATION", "FOLLOW_UP", "REPORT", "SPEECH"];

export function StartPage() {
  const recent = useInterviews().data?.pages[0]?.interviews.slice(0, 4);
  return (
    <Page title={t("Ready when you are", "准备好就开始吧")}>
      <div class="with-aside">
        <NewInterview />
        <div class="stack loose">
          <DueTopics />
          {recent?.length === 0 && <HowItGoes />}
          {!!recent?.length && (
            <Card title={t("Recent", "最近的面试")} actions={<a href="/progress">{t("See all", "查看全部")}</a>}>
              <InterviewList interviews={recent} />
            </Card>
          )}
        </div>
      </div>
    </Page>
  );
}

function NewInterview() {
  const [choices, choose] = useChoices();
  const documents = useDocuments();
  const models = useModels();
  const outsiders = useOutsiders(INTERVIEW_STAGES);
  const start = useStartInterview();
  const upload = useResumeUpload((resumeId) => choose({ resumeId }));
  const resumes = documents.data?.filter(({ kind }) => kind === "RESUME") ?? [];
  const resume = resumes.find(({ id }) => id === choices.resumeId);
  const material = documents.data?.filter(({ kind, state }) => state === "READY" && /NOTES|QUESTIONS/.test(kind)) ?? [];
  const libraryIds = choices.libraryIds.filter((id) => material.some((document) => document.id === id));
  // Starting waits until the page knows whom to name, and until the resume has arrived.
  const waiting = !models.data || documents.isPending || upload.isPending;
  const submit = () =>
    start.mutate({
      resume_id: resume?.id,
      job_description: choices.advert,
      language: choices.language || resume?.language || (choices.advert.trim() ? "" : t("en", "zh")),
      ...(choices.lengthIn === "minutes" ? { minutes: choices.minutes } : { question_count: choices.questionCount }),
      format: choices.format,
      allow_repeats: choices.allowRepeats,
      tone: choices.tone,
      level: choices.level || undefined,
      max_follow_ups: choices.followUps,
      exam_mode: choices.examMode,
      library_document_ids: libraryIds,
    });
  return (
    <Card title={t("New interview", "新的面试")}>
      <Form onSubmit={submit} class="stack loose">
        <ResumePicker resumes={resumes} resume={resume} upload={upload} onChoose={(resumeId) => choose({ resumeId })} />
        <TextArea
          label={t("Job advert (optional)", "职位描述（选填）")}
          placeholder={t("Paste it here, and the questions will fit the role.", "粘贴到这里，题目会更贴合该职位。")}
          rows={3}
          value={choices.advert}
          onValue={(advert) => choose({ advert })}
        />
        <FormatPicker value={choices.format} onValue={(format) => choose({ format })} />
        <div class="columns">
          <Segments
            label={t("Interview language", "面试语言")}
            value={choices.language}
            onValue={(language) => choose({ language })}
            options={[
              ["", t("Automatic", "自动")],
              ["en", "English"],
              ["zh", "中文"],
            ]}
          />
          <Segments
            label={t("Interviewer", "面试官风格")}
            value={choices.tone}
            onValue={(tone) => choose({ tone })}
            options={[
              ["WARM", t("Warm", "亲切")],
              ["NEUTRAL", t("Neutral", "平和")],
              ["TOUGH", t("Tough", "严厉")],
            ]}
          />
          <Segments
            label={t("Length", "面试长度")}
            value={choices.lengthIn}
            onValue={(lengthIn) => choose({ lengthIn })}
            options={[
              ["questions", t("By questions", "按题数")],
              ["minutes", t("By time", "按时间")],
            ]}
          />
          {choices.lengthIn === "minutes" ? (
            <Segments
              label={t("Minutes, roughly", "大约多少分钟")}
              value={choices.minutes}
              onValue={(minutes) => choose({ minutes })}
              options={[10, 20, 30, 45, 60].map((count) => [count, String(count)])}
            />
          ) : (
            <Segments
              label={t("Questions", "题目数量")}
              value={choices.questionCount}
              onValue={(questionCount) => choose({ questionCount })}
              options={[3, 5, 8, 12, 20].map((count) => [count, String(count)])}
            />
          )}
        </div>
        <Disclosure summary={t("Level, library and exam mode", "难度、资料库与考试模式")}>
          <div class="columns">
            <Select
              label={t("Level", "难度")}
              value={choices.level}
              onValue={(level) => choose({ level })}
              options={[
                ["", t("Judge from my resume", "根据简历判断")],
                ["JUNIOR", t("Junior", "初级")],
                ["MID", t("Mid-level", "中级")],
                ["SENIOR", t("Senior", "高级")],
              ]}
            />
            <Segments
              label={t("Most follow-ups on a question", "每题最多追问次数")}
              value={choices.followUps}
              onValue={(followUps) => choose({ followUps })}
              options={[0, 1, 2, 3].map((count) => [count, String(count)])}
            />
          </div>
          {material.length > 0 ? (
            <CheckList
              label={t("Also ask from my library", "同时从资料库出题")}
              value={libraryIds}
              onValue={(libraryIds) => choose({ libraryIds })}
              options={material.map(({ id, filename }) => [id, filename])}
            />
          ) : (
            <a class="small" href="/library">
              {t("Add notes or a question list to be asked from them", "添加笔记或题单，即可从中出题")}
            </a>
          )}
          <Check
            label={t("Allow repeats", "允许重复出题")}
            hint={t("Questions from earlier interviews may come again.", "以前问过的题可能再次出现。")}
            checked={choices.allowRepeats}
            onValue={(allowRepeats) => choose({ allowRepeats })}
          />
          <Check
            label={t("Exam mode", "考试模式")}
            hint={t("Scores and feedback wait until the end.", "分数和反馈在结束后才显示。")}
            checked={choices.examMode}
            onValue={(examMode) => choose({ examMode })}
          />
        </Disclosure>
        <Failure error={start.error} />
        <Failure error={models.error} retry={models.refetch} />
        <Failure error={documents.error} retry={documents.refetch} />
        <Reconnecting
          error={(start.isPending && start.failureReason) || models.failureReason || documents.failureReason}
        />
        <div class="spread wrap">
          <div class="grow">
            <Recipients stages={INTERVIEW_STAGES} what={t("Your resume and answers", "你的简历和回答")} />
            {outsiders === "" && (
              <p class="fine-print">
                <ShieldCheck aria-hidden />
                {t("Your resume and answers stay on this Greenroom.", "你的简历和回答只保存在本站。")}
              </p>
            )}
          </div>
          <Button type="submit" look="primary" icon={ArrowRight} busy={start.isPending || waiting}>
            {t("Start interview", "开始面试")}
          </Button>
        </div>
      </Form>
    </Card>
  );
}

function HowItGoes() {
  return (
    <Card title={t("How it goes", "面试流程")}>
      <ol class="muted">
        <li>{t("You are asked about your own work, and about the role.", "面试官会围绕你的经历和目标职位提问。")}</li>
        <li>
          {t(
            "You type or speak, and are asked follow-ups. You can ask what is meant, or for a hint.",
            "你可以打字或语音作答，面试官会追问；你也可以询问题意或要提示。",
          )}
        </li>
        <li>
          {t("You leave with a report, and can retry any question.", "结束后会得到一份报告，任何一题都可以重答。")}
        </li>
      </ol>
    </Card>
  );
}
