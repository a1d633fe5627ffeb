import { useQuery } from "@tanstack/preact-query";
import { Pencil } from "lucide-preact";
import { cache, useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { Document, Structure } from "../api/types";
import { caption } from "../lib/format";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Card } from "../ui/layout";
import { Failure, Loaded } from "../ui/status";
import { entryLists, levels, StructureForm, textLists } from "./StructureForm";

/** What interviews take a resume or an advert to say. */
export function Understood({ document: { id, kind } }: { document: Document }) {
  const query = useQuery({
    queryKey: ["structure", id],
    queryFn: () => reply(api.GET("/v1/documents/{id}/structure", byId(id))),
  });
  const draft = own<Structure | null>(`structure.${id}`, null);
  const save = useChange(async (structure: Structure | undefined) => {
    await reply(api.PUT("/v1/documents/{id}/structure", { ...byId(id), body: { structure } }));
    await cache.invalidateQueries({ queryKey: ["structure", id] });
    draft.value = null;
  });
  const structure = query.data?.structure as Structure | undefined;
  const corrected = structure?.corrected;
  const actions = structure && !draft.value && (
    <>
      {corrected && (
        <Button look="quiet" busy={save.isPending} onClick={() => save.mutate(undefined)}>
          {t("Undo my changes", "撤销我的修改")}
        </Button>
      )}
      <Button icon={Pencil} onClick={() => (draft.value = structure)}>
        {t("Edit", "修改")}
      </Button>
    </>
  );
  const lead = corrected
    ? t(
        "As you corrected it. Correcting the text below replaces these changes.",
        "这是你修改后的内容。校正下方的文字会覆盖这些修改。",
      )
    : t("New interviews choose their questions and level from this.", "新的面试会据此选题和确定级别。");
  return (
    <Card title={t("What was understood", "识别出的内容")} lead={lead} actions={actions}>
      {draft.value ? (
        <StructureForm
          kind={kind}
          value={draft.value}
          onValue={(value) => (draft.value = value)}
          onSave={save.mutate}
          busy={save.isPending}
        />
      ) : (
        <Loaded query={query}>{() => structure && <Summary kind={kind} structure={structure} />}</Loaded>
      )}
      <Failure error={save.error} />
    </Card>
  );
}

function Summary({ kind, structure }: { kind: Document["kind"]; structure: Structure }) {
  const none = <p class="muted small">{t("None found.", "没有识别到。")}</p>;
  const level = structure.level !== "UNSTATED" && levels().find(([value]) => value === structure.level)?.[1];
  return (
    <>
      <p>{caption(structure.title, level)}</p>
      {entryLists(kind).map(({ name, heading }) => (
        <div key={name} class="understood">
          <h3>{heading}</h3>
          {structure[name].length === 0 && none}
          {structure[name].map(({ title, employer, dates, place, claims }, at) => (
            <div key={at}>
              <strong>{caption(title, employer)}</strong> <small>{caption(dates, place)}</small>
              <Lines lines={claims} />
            </div>
          ))}
        </div>
      ))}
      {textLists(kind).map(({ name, heading }) => (
        <div key={name} class="understood">
          <h3>{heading}</h3>
          {structure[name].length === 0 && none}
          {name === "skills" ? <p class="small">{structure.skills.join(" · ")}</p> : <Lines lines={structure[name]} />}
        </div>
      ))}
    </>
  );
}

function Lines({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class="small">
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}
