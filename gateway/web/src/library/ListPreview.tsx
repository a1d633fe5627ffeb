import { useEffect } from "preact/hooks";
import { cache, useChange, usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Document, TableEdits, TablePart, TableRow } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Form, Select } from "../ui/fields";
import { Card } from "../ui/layout";
import { Failure, Loaded, More } from "../ui/status";

type Role = TablePart["roles"][number];

const FIRST_ROWS = 30;
const NO_EDITS: TableEdits = { columns: [], rows: [] };

const roleNames = (): (readonly [Role, string])[] => [
  ["QUESTION", t("Question", "问题")],
  ["POINTS", t("Key points", "要点")],
  ["ANSWER", t("Reference answer", "参考答案")],
  ["GUIDANCE", t("Advice on answering", "答题建议")],
  ["TOPIC", t("Topic", "主题")],
  ["UNUSED", t("Not used", "不使用")],
];

const rowNames = (): (readonly [TableRow["use"], string])[] => [
  ["QUESTION", t("Question", "题目")],
  ["MORE", t("Part of the row above", "接上一行")],
  ["TOPIC", t("Topic of the rows below", "下方各题的主题")],
  ["HEADER", t("Header", "表头")],
  ["NOTE", t("Title or note", "标题或说明")],
  ["REMOVED", t("Removed", "已移除")],
];

/** Every row and column of a question list, with what was made of it, for its owner to change. */
export function ListPreview({ document }: { document: Document }) {
  const { id } = document;
  const query = usePages(["table", id], (page_token) =>
    api.GET("/v1/documents/{id}/table", { params: { path: { id }, query: { page_token } } }),
  );
  const draft = own<TableEdits | null>(`table.${id}`, null);
  const save = useChange(async (edits: TableEdits) => {
    await reply(api.PUT("/v1/documents/{id}/table", { ...byId(id), body: { edits } }));
    await cache.invalidateQueries();
    draft.value = null;
  });
  const edits = draft.value ?? (query.data?.pages[0]?.edits as TableEdits | undefined) ?? NO_EDITS;
  const tables = new Map<number, TablePart>();
  for (const page of query.data?.pages ?? []) {
    const part = page.part as TablePart | null;
    if (part) tables.set(part.table, { ...part, rows: [...(tables.get(part.table)?.rows ?? []), ...part.rows] });
  }
  const rowCount = [...tables.values()].reduce((count, { rows }) => count + rows.length, 0);
  // A page holds one table, so a workbook of short sheets takes several to fill the screen.
  useEffect(() => {
    if (rowCount < FIRST_ROWS && query.hasNextPage) void query.fetchNextPage();
  }, [rowCount, query.hasNextPage, query.fetchNextPage]);
  if (query.data && tables.size === 0 && document.state === "FAILED") return null;
  return (
    <Card
      title={t("How the list was read", "题单的读取结果")}
      lead={t(
        "Assign columns, and edit or remove rows. Your file stays as it is.",
        "可以指定各列的含义，修改或移除行。原文件不会改变。",
      )}
    >
      <Loaded query={query}>
        {() =>
          tables.size === 0 ? (
            <p class="muted">
              {t("Choose “Read again” to see its rows here.", "点击“重新读取”后，即可在这里看到各行。")}
            </p>
          ) : (
            <Form onSubmit={() => save.mutate(edits)}>
              {[...tables.values()].map((table) => (
                <Rows key={table.table} table={table} edits={edits} onEdits={(edits) => (draft.value = edits)} />
              ))}
              <More query={query} />
              <Failure error={save.error} />
              {draft.value && (
                <div class="row end unsaved">
                  <Button onClick={() => (draft.value = null)}>{t("Discard changes", "放弃修改")}</Button>
                  <Button type="submit" look="primary" busy={save.isPending}>
                    {t("Save", "保存")}
                  </Button>
                </div>
              )}
            </Form>
          )
        }
      </Loaded>
    </Card>
  );
}

function Rows({
  table,
  edits,
  onEdits,
}: {
  table: TablePart;
  edits: TableEdits;
  onEdits: (edits: TableEdits) => void;
}) {
  const chosen = edits.columns.find((choice) => choice.table === table.table)?.roles;
  const roles = table.roles.map((role, at) => chosen?.[at] ?? role);
  const assign = (column: number, role: Role) => {
    const others = edits.columns.filter((choice) => choice.table !== table.table);
    // A list has one question to a row, so that role moves from the column that had it.
    const moved = roles.map((old, at) => (at === column ? role : role === "QUESTION" && old === role ? "UNUSED" : old));
    onEdits({ ...edits, columns: [...others, { table: table.table, roles: moved }] });
  };
  const name = table.sheet || t(`Table ${table.table + 1}`, `表 ${table.table + 1}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <section class="table preview" aria-label={name} tabIndex={0}>
      {table.sheet && <h3>{table.sheet}</h3>}
      <table>
        <thead>
          <tr>
            <th>{t("Row", "行")}</th>
            {roles.map((role, at) => (
              <th key={at}>
                <Select
                  label={t(`Column ${at + 1}`, `第 ${at + 1} 列`)}
                  value={role}
                  options={roleNames()}
                  onValue={(role) => assign(at, role)}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row) => {
            const edit = edits.rows.find(({ number }) => number === row.number);
            const change = (fields: Partial<TableRow>) => {
              const changed: TableRow = {
                number: row.number,
                cells: [],
                use: "AUTOMATIC",
                problem: "",
                ...edit,
                ...fields,
              };
              onEdits({ ...edits, rows: [...edits.rows.filter((other) => other !== edit), changed] });
            };
            const cells = roles.map((_, at) => (edit?.cells.length ? edit : row).cells[at] ?? "");
            const use = edit && edit.use !== "AUTOMATIC" ? edit.use : row.use;
            const place = row.number + 1;
            return (
              <tr key={row.number} class={/QUESTION|MORE|TOPIC/.test(use) ? undefined : "muted"}>
                <td>
                  <Select
                    label={t(`Row ${place}`, `第 ${place} 行`)}
                    value={use}
                    options={rowNames()}
                    onValue={(use) => change({ use })}
                  />
                  {row.problem && <small class="failed">{t(row.problem, "这一行无法使用，请修改或移除。")}</small>}
                </td>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <textarea
                      aria-label={t(`Row ${place}, column ${column + 1}`, `第 ${place} 行第 ${column + 1} 列`)}
                      rows={2}
                      value={cell}
                      onInput={({ currentTarget: { value } }) =>
                        change({ cells: cells.map((old, at) => (at === column ? value : old)) })
                      }
                    />
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
