import "./coach.css";
import { Plus, Trash2 } from "lucide-preact";
import { useLocation } from "preact-iso";
import { usePages } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { formatDay } from "../lib/format";
import { t } from "../lib/language";
import { Confirm } from "../ui/Dialog";
import { Card, Page } from "../ui/layout";
import { Failure, More } from "../ui/status";
import { Conversation } from "./Conversation";

export function CoachPage({ id = "" }: { id?: string }) {
  const { query, route } = useLocation();
  const about = query.about ?? "";
  const list = usePages(["conversations"], (page_token) =>
    api.GET("/v1/conversations", { params: { query: { page_token } } }),
  );
  const conversations = list.data?.pages.flatMap((page) => page.conversations).filter(({ title }) => title) ?? [];
  const remove = async (removed: string) => {
    await reply(api.DELETE("/v1/conversations/{id}", byId(removed)));
    if (removed === id) route("/coach", true);
  };
  const fresh = id && (
    <a class="button" href="/coach">
      <Plus aria-hidden />
      {t("New conversation", "新对话")}
    </a>
  );
  return (
    <Page title={t("Coach", "教练")} actions={fresh} narrow={conversations.length === 0}>
      <div class={conversations.length > 0 ? "with-aside" : "stack"}>
        <Conversation key={id || about} id={id} about={about} />
        <Failure error={list.error} retry={list.refetch} />
        {conversations.length > 0 && (
          <Card title={t("Conversations", "历史对话")}>
            <ul class="items">
              {conversations.map((each) => (
                <li key={each.id}>
                  <div class="grow">
                    <a href={`/coach/${each.id}`} aria-current={each.id === id ? "page" : undefined}>
                      {each.title}
                    </a>
                    <small>{formatDay(each.created_at)}</small>
                  </div>
                  <Confirm
                    icon={Trash2}
                    label={t(`Delete ${each.title}`, `删除 ${each.title}`)}
                    verb={t("Delete", "删除")}
                    question={t("Delete this conversation?", "删除这段对话？")}
                    consequence={t("Its messages are removed for good.", "其中的消息将被永久删除。")}
                    action={() => remove(each.id)}
                  />
                </li>
              ))}
            </ul>
            <More query={list} />
          </Card>
        )}
      </div>
    </Page>
  );
}
