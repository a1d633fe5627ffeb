import { t } from "../lib/language";
import { Select } from "../ui/fields";
import type { Choices } from "./plan";

type Format = Choices["format"];

export function FormatPicker({ value, onValue }: { value: Format; onValue: (format: Format) => void }) {
  const formats: [format: Format, name: string, line: string][] = [
    [
      "MIXED",
      t("Mixed", "综合面试"),
      t("A bit of everything: you, your work and what the job needs.", "各类题都有：个人情况、过往经历和专业知识。"),
    ],
    [
      "SCREENING",
      t("Screening call", "HR 面"),
      t("Who you are, why this job, your plans and your pay.", "自我介绍、求职动机、职业规划和期望薪资。"),
    ],
    [
      "BEHAVIOURAL",
      t("Behavioural", "行为面试"),
      t("“Tell me about a time…”: real stories of how you work.", "“讲一次你……的经历”：用真实的事例说明你怎么做事。"),
    ],
    [
      "DEEP_DIVE",
      t("Project deep dive", "项目深挖"),
      t("Several questions on each of a few things that you did.", "挑几段你做过的事，一层层往下问。"),
    ],
    [
      "KNOWLEDGE",
      t("Knowledge", "专业知识"),
      t("What the job needs you to know. Add a resume or an advert.", "只问岗位需要的知识，需要简历或职位描述。"),
    ],
  ];
  return (
    <Select
      label={t("Format", "面试形式")}
      hint={formats.find(([format]) => format === value)?.[2]}
      value={value}
      onValue={onValue}
      options={formats.map(([format, name]) => [format, name])}
    />
  );
}
