import { useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import type { Document } from "../api/types";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Failure } from "../ui/status";

export const lossOfCorrections = ({ corrected, group_id }: Document) =>
  corrected && group_id
    ? t(
        "Its text replaces your corrections, and your group will see whatever you took out.",
        "读取结果会覆盖你做过的校正，小组成员将能看到你删去的内容。",
      )
    : t("Its text replaces any corrections of yours.", "读取结果会覆盖你做过的校正。");

/** Reads a text file again in another encoding. The wrong one often reads without an error, as nonsense. */
export function Encodings({ document }: { document: Document }) {
  const { id, encoding, corrected } = document;
  const readAs = (encoding: string) =>
    reply(api.POST("/v1/documents/{id}/reparse", { ...byId(id), body: { encoding, discard_correction: true } }));
  const reparse = useChange(readAs);
  const names = { gb18030: "简体中文", big5: "繁體中文", "windows-1252": t("Western", "西欧语言"), "utf-8": "UTF-8" };
  const [, current] = Object.entries(names).find(([key]) => key === encoding) ?? [];
  return (
    <>
      {current && (
        <small>
          {t(`Read as ${current}. If that is wrong, try another:`, `已按${current}读取。如有乱码，请换一种：`)}
        </small>
      )}
      <div class="row">
        {Object.entries(names)
          .filter(([key]) => key !== (encoding || "utf-8"))
          .map(([key, name]) =>
            corrected ? (
              <Confirm
                key={key}
                verb={name}
                question={t("Read the file again?", "重新读取文件？")}
                consequence={lossOfCorrections(document)}
                action={() => readAs(key)}
              />
            ) : (
              <Button key={key} onClick={() => reparse.mutate(key)}>
                {name}
              </Button>
            ),
          )}
      </div>
      <Failure error={reparse.error} />
    </>
  );
}
