import { useQuery } from "@tanstack/preact-query";
import { api, reply } from "../api/client";
import type { Document } from "../api/types";
import { formatBytes } from "../lib/format";
import { t } from "../lib/language";
import { Notice } from "../ui/status";

const LARGEST_FILE_BYTES = 200 * 2 ** 20;

/** How much of the quota is used, and a warning when the server's disk allows less than the quota does. */
export function Storage({ documents }: { documents: Document[] }) {
  const { data } = useQuery({
    queryKey: ["storage"],
    queryFn: () => reply(api.GET("/v1/storage")),
    // Reading a file adds to it, and a deleted file's space comes back a little later.
    refetchInterval: documents.some(({ state }) => state === "PARSING") ? 2000 : 5000,
  });
  if (!data) return null;
  const [used, quota, room] = [data.used_bytes, data.quota_bytes, data.room_bytes].map(formatBytes);
  const diskIsShort = data.room_bytes < Math.min(LARGEST_FILE_BYTES, data.quota_bytes - data.used_bytes);
  return (
    <>
      <label class="progress">
        {t(`Your files take ${used} of ${quota}.`, `你的文件已占用 ${used}，配额为 ${quota}。`)}
        <progress value={data.used_bytes / data.quota_bytes} />
      </label>
      {diskIsShort && (
        <Notice tone="warn">
          {t(
            `The server's disk is short of space, so you can add ${room} for now. Deleting files makes room.`,
            `服务器磁盘空间紧张，你目前还能添加 ${room}。删除文件可以腾出空间。`,
          )}
        </Notice>
      )}
    </>
  );
}
