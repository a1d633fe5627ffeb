import { useQuery } from "@tanstack/preact-query";
import { ChartLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, reply } from "../api/client";
import { useInterviews, useProgress } from "../api/queries";
import type { Interview } from "../api/types";
import { caption, formatDay, formatNumber } from "../lib/format";
import { language, t } from "../lib/language";
import { Select } from "../ui/fields";
import { Card, Figures, Page } from "../ui/layout";
import { Plot } from "../ui/Plot";
import { Bars } from "../ui/scores";
import { Empty, Loaded, More } from "../ui/status";
import { DueTopics, PractiseButton } from "./DueTopics";
import { gradeOf, InterviewList } from "./InterviewList";

export function ProgressPage() {
  const history = useInterviews();
  const interviews = history.data?.pages.flatMap((page) => page.interviews) ?? [];
  return (
    <Page title={t("Progress", "进度")}>
      <div class="with-aside">
        <div class="stack loose">
          <Trend interviews={interviews} />
          <Card title={t("History", "面试记录")}>
            <Loaded query={history}>
              {() =>
                interviews.length > 0 ? (
                  <InterviewList interviews={interviews} deletable />
                ) : (
                  <Empty icon={ChartLine}>
                    {t("Nothing here yet.", "还没有记录。")}{" "}
                    <a href="/">{t("Start your first interview", "开始第一场面试")}</a>
                  </Empty>
                )
              }
            </Loaded>
            <More query={history} />
          </Card>
        </div>
        <div class="stack loose">
          <DueTopics withinDays={14} />
          <TopicScores />
          <TopicPractice />
        </div>
      </div>
    </Page>
  );
}

function Trend({ interviews }: { interviews: Interview[] }) {
  const progress = useProgress().data;
  const [shown, setShown] = useState("");
  if (!progress?.practised_questions) return null;
  const topic = progress.topics.find(({ topic }) => topic === shown);
  const graded = interviews.filter((interview) => gradeOf(interview) !== null).toReversed();
  const points = topic
    ? topic.history.map(({ practised_at, score }) => [formatDay(practised_at), score] as const)
    : graded.map(({ created_at, overall_score }) => [formatDay(created_at), overall_score ?? 0] as const);
  return (
    <Card title={t("Scores over time", "得分走势")}>
      <div class="columns">
        <Figures
          figures={[
            [t("Questions practised", "已练习题数"), formatNumber(progress.practised_questions)],
            [t("Mastered", "已掌握"), formatNumber(progress.mastered_questions)],
          ]}
        />
        <Select
          label={t("Show", "查看")}
          value={shown}
          onValue={setShown}
          options={[
            ["", t("Whole interviews", "整场面试")],
            ...progress.topics.map(({ topic, name }) => [topic, name] as const),
          ]}
        />
      </div>
      {points.length > 0 ? (
        <Plot kind="line" title={topic?.name ?? t("Interview scores", "面试得分")} points={points} />
      ) : (
        <Empty icon={ChartLine}>
          {t("Complete an interview to start this chart.", "完整做完一场面试后，这里会出现走势图。")}
        </Empty>
      )}
    </Card>
  );
}

function TopicScores() {
  const topics = useProgress().data?.topics.toSorted((a, b) => a.latest_score - b.latest_score);
  if (!topics?.length) return null;
  return (
    <Card title={t("Topics", "各主题")} lead={t("Latest score, weakest first", "最近一次得分，由低到高")}>
      <Bars bars={topics.map(({ name, latest_score }) => ({ label: name, earned: latest_score, out_of: 100 }))} />
    </Card>
  );
}

function TopicPractice() {
  const query = { language: language.value };
  const bank = useQuery({
    queryKey: ["topics", query],
    queryFn: () => reply(api.GET("/v1/topics", { params: { query } })),
  });
  const [choice, setChoice] = useState("");
  return (
    <Card title={t("Practise one topic", "专项练习")}>
      <Loaded query={bank}>
        {({ topics }) => (
          <>
            <Select
              label={t("Topic", "主题")}
              value={choice}
              onValue={setChoice}
              options={topics.map(({ topic, area, name }) => [topic, caption(area, name)])}
            />
            <PractiseButton topics={[choice || (topics[0]?.topic ?? "")]}>{t("Practise", "开始练习")}</PractiseButton>
          </>
        )}
      </Loaded>
    </Card>
  );
}
