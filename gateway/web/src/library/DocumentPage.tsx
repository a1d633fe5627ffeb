import { useQuery } from "@tanstack/preact-query";
import { Download, RefreshCw } from "lucide-preact";
import { useLocation } from "preact-iso";
import { cache, useAction, useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { byId, useAccount } from "../api/queries";
import type { Document } from "../api/types";
import { saveFile } from "../lib/browser";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { Page } from "../ui/layout";
import { Failure, Loaded } from "../ui/status";
import { DocumentQuestions } from "./DocumentQuestions";
import { DocumentState } from "./DocumentState";
import { Correction, DocumentText } from "./DocumentText";
import { Encodings, lossOfCorrections } from "./Encodings";
import { FoundPassage } from "./FoundPassage";
import { ListPreview } from "./ListPreview";
import { Understood } from "./Understood";
import "./library.css";

export function DocumentPage({ id }: { id: string }) {
  const passage = useLocation().query.passage ?? "";
  const query = useQuery({
    queryKey: ["document", id],
    queryFn: () => reply(api.GET("/v1/documents/{id}", byId(id))),
    refetchInterval: ({ state }) => state.data?.state === "PARSING" && 700,
  });
  const original = useAction({
    mutationFn: async (filename: string) =>
      saveFile(await reply(api.GET("/v1/documents/{id}/original", { ...byId(id), parseAs: "blob" })), filename),
  });
  const document = query.data;
  const actions = document && document.state !== "UPLOADING" && (
    <>
      {(document.owned || !document.corrected) && (
        <Button icon={Download} busy={original.isPending} onClick={() => original.mutate(document.filename)}>
          {t("Original", "原文件")}
        </Button>
      )}
      {document.owned && document.state !== "PARSING" && (
        <Confirm
          harmless={!document.corrected && !/RESUME|JOB/.test(document.kind)}
          icon={RefreshCw}
          verb={t("Read again", "重新读取")}
          question={t("Read the file again?", "重新读取文件？")}
          consequence={lossOfCorrections(document)}
          action={() =>
            reply(api.POST("/v1/documents/{id}/reparse", { ...byId(id), body: { discard_correction: true } }))
          }
        />
      )}
    </>
  );
  return (
    <Page narrow={document?.kind !== "QUESTIONS"} title={document?.filename ?? t("Document", "文档")} actions={actions}>
      <Failure error={original.error} />
      <Loaded query={query}>
        {(document) => (
          <>
            <DocumentState document={document} />
            {document.state === "FAILED" && document.owned && document.kind !== "QUESTIONS" && (
              <Correction document={document} />
            )}
            {document.state === "READY" && (
              <>
                {document.owned && document.encoding && <Encodings document={document} />}
                {document.owned && /NOTES|QUESTIONS/.test(document.kind) && <Sharing document={document} />}
                {document.kind === "NOTES" && /^\d{1,9}$/.test(passage) && (
                  <FoundPassage id={id} chunk={Number(passage)} />
                )}
                {/RESUME|JOB/.test(document.kind) && <Understood document={document} />}
                {document.kind !== "QUESTIONS" && <DocumentText document={document} />}
                {document.question_count > 0 && <DocumentQuestions document={document} />}
              </>
            )}
            {document.kind === "QUESTIONS" && document.owned && /READY|FAILED/.test(document.state) && (
              <ListPreview document={document} />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Sharing({ document }: { document: Document }) {
  const groups = useAccount().data?.groups ?? [];
  const share = useChange(
    (group_id: string) => reply(api.PUT("/v1/documents/{id}/sharing", { ...byId(document.id), body: { group_id } })),
    { onSuccess: (shared) => cache.setQueryData(["document", document.id], shared) },
  );
  const formerGroup = document.group_id && !groups.some(({ id }) => id === document.group_id) && document.group_id;
  if (groups.length === 0 && !formerGroup) return null;
  return (
    <>
      <Select
        label={t("Who can see it", "可见范围")}
        value={document.group_id ?? ""}
        onValue={share.mutate}
        options={[
          ["", t("Only me", "仅自己")],
          ...groups.map(({ id, name }) => [id, name] as const),
          ...(formerGroup ? [[formerGroup, t("A group that I have left", "我已退出的小组")] as const] : []),
        ]}
      />
      <Failure error={share.error} />
    </>
  );
}
