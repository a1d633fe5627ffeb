import { Plus, Trash2 } from "lucide-preact";
import type { Document, ResumeEntry, Structure } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, Select, TextArea, TextField } from "../ui/fields";

type Kind = Document["kind"];

export const levels = (): (readonly [Structure["level"], string])[] => [
  ["UNSTATED", t("Not stated", "未说明")],
  ["JUNIOR", t("Junior", "初级")],
  ["MID", t("Mid-level", "中级")],
  ["SENIOR", t("Senior", "高级")],
];

export const entryLists = (kind: Kind) =>
  kind === "JOB"
    ? []
    : ([
        {
          name: "posts",
          heading: t("Posts", "工作经历"),
          title: t("Job title", "职位"),
          employer: t("Employer", "单位"),
        },
        { name: "projects", heading: t("Projects", "项目"), title: t("Project", "项目名称"), employer: "" },
        {
          name: "education",
          heading: t("Education", "教育经历"),
          title: t("Qualification", "学历与专业"),
          employer: t("School", "学校"),
        },
      ] as const);

export const textLists = (kind: Kind) =>
  kind === "JOB"
    ? ([
        { name: "requirements", heading: t("Requirements", "职责与要求") },
        { name: "eligibility", heading: t("Eligibility, which is not asked about", "资格条件（不会用来出题）") },
      ] as const)
    : ([{ name: "skills", heading: t("Skills", "技能") }] as const);

const EMPTY: ResumeEntry = { title: "", employer: "", dates: "", place: "", claims: [] };
const filled = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean);

interface Props {
  kind: Kind;
  value: Structure;
  /** Null discards the changes. */
  onValue: (value: Structure | null) => void;
  onSave: (value: Structure) => void;
  busy: boolean;
}

export function StructureForm({ kind, value, onValue, onSave, busy }: Props) {
  const change = (fields: Partial<Structure>) => onValue({ ...value, ...fields });
  const save = () => {
    const tidy = { ...value };
    for (const { name } of textLists(kind)) tidy[name] = filled(value[name]);
    for (const { name } of entryLists(kind)) {
      tidy[name] = value[name]
        .map((entry) => ({ ...entry, claims: filled(entry.claims) }))
        .filter((entry) => Object.values(entry).some((field) => field.length > 0));
    }
    onSave(tidy);
  };
  const oneToALine = t("One to a line", "每行一条");
  return (
    <Form onSubmit={save}>
      <div class="entry-fields">
        <TextField label={t("Role", "岗位")} value={value.title} onValue={(title) => change({ title })} />
        <Select
          label={t("Level", "级别")}
          value={value.level}
          options={levels()}
          onValue={(level) => change({ level })}
        />
      </div>
      {entryLists(kind).map(({ name, heading, title, employer }) => (
        <div key={name} class="stack">
          <h3>{heading}</h3>
          {value[name].map((entry, at) => {
            const edit = (fields: Partial<ResumeEntry>) =>
              change({ [name]: value[name].map((other) => (other === entry ? { ...entry, ...fields } : other)) });
            return (
              <fieldset key={at} class="entry stack" aria-label={`${heading} ${at + 1}`}>
                <div class="entry-fields">
                  <TextField label={title} value={entry.title} onValue={(title) => edit({ title })} />
                  {employer && (
                    <TextField label={employer} value={entry.employer} onValue={(employer) => edit({ employer })} />
                  )}
                  <TextField label={t("Dates", "时间")} value={entry.dates} onValue={(dates) => edit({ dates })} />
                  {employer && (
                    <TextField label={t("Place", "地点")} value={entry.place} onValue={(place) => edit({ place })} />
                  )}
                </div>
                {name !== "education" && (
                  <TextArea
                    label={t("What you did", "工作内容")}
                    hint={oneToALine}
                    rows={7}
                    value={entry.claims.join("\n")}
                    onValue={(text) => edit({ claims: text.split("\n") })}
                  />
                )}
                <div class="row end">
                  <Button
                    look="quiet"
                    icon={Trash2}
                    onClick={() => change({ [name]: value[name].filter((_, other) => other !== at) })}
                  >
                    {t("Remove", "移除")}
                  </Button>
                </div>
              </fieldset>
            );
          })}
          <div class="row">
            <Button icon={Plus} onClick={() => change({ [name]: [...value[name], { ...EMPTY }] })}>
              {t(`Add to ${heading.toLowerCase()}`, `添加${heading}`)}
            </Button>
          </div>
        </div>
      ))}
      {textLists(kind).map(({ name, heading }) => (
        <TextArea
          key={name}
          label={heading}
          hint={oneToALine}
          rows={6}
          value={value[name].join("\n")}
          onValue={(text) => change({ [name]: text.split("\n") })}
        />
      ))}
      <div class="row end">
        <Button onClick={() => onValue(null)}>{t("Discard changes", "放弃修改")}</Button>
        <Button type="submit" look="primary" busy={busy}>
          {t("Save", "保存")}
        </Button>
      </div>
    </Form>
  );
}
