import { useQuery } from "@tanstack/preact-query";
import { ArrowUp, MessagesSquare } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { cache } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import { own } from "../api/session";
import type { ChatMessage } from "../api/types";
import { NO_DRAFT } from "../drafts/drafts";
import { SendingTrouble, useSending } from "../drafts/sending";
import { isEnter } from "../lib/browser";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Disclosure } from "../ui/layout";
import { Recipients } from "../ui/Recipients";
import { Empty, Loaded, Waiting } from "../ui/status";
import { ask } from "./ask";

const conversationQuery = (id: string) => ({
  queryKey: ["conversation", id],
  queryFn: () => reply(api.GET("/v1/conversations/{id}", byId(id))),
});

/** With no `id`, the first message starts a conversation, `about` an interview if one is named. */
export function Conversation({ id, about }: { id: string; about: string }) {
  const { route } = useLocation();
  const query = useQuery({ ...conversationQuery(id), enabled: id !== "" });
  const draft = own(`coach.${id || `new-${about}`}`, NO_DRAFT);
  const [streamed, setStreamed] = useState("");
  const end = useRef<HTMLDivElement>(null);

  const sending = useSending(draft, async (sent) => {
    const request_id = sent.requestId;
    if (!id) {
      const started = await reply(api.POST("/v1/conversations", { body: { request_id, interview_id: about } }));
      own(`coach.${started.id}`, NO_DRAFT).value = sent;
      if (end.current) route(`/coach/${started.id}`, true);
      return;
    }
    setStreamed("");
    await ask(id, { text: sent.text, request_id }, ({ delta }) => setStreamed((text) => text + (delta ?? "")));
    await cache.fetchQuery(conversationQuery(id));
    setStreamed("");
  });
  const { text, requestId } = draft.value;
  const messages = query.data?.messages.filter((message) => !requestId || message.request_id !== requestId) ?? [];
  const removed = query.data?.conversation?.removed_count ?? 0;
  const send = () => text.trim() && !sending.active && sending.start();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the conversation as it grows
  useEffect(() => {
    if (id) end.current?.scrollIntoView({ block: "nearest" });
  }, [id, messages.length, streamed, requestId]);

  // The first message moves the conversation to its own address, and the keyboard follows it there.
  useEffect(() => {
    if (requestId) end.current?.querySelector("textarea")?.focus({ preventScroll: true });
  }, [requestId]);

  const suggestions = about
    ? [
        t("What should I work on first?", "我最应该先改进什么？"),
        t("Why did my weakest answer score low?", "我得分最低的那题差在哪里？"),
      ]
    : [
        t("How do I structure a story about a project?", "怎样有条理地讲一个项目经历？"),
        t("Explain database indexes", "讲讲数据库索引"),
      ];
  return (
    <div class="card stack">
      {id ? (
        <Loaded query={query}>
          {() => (
            <div class="stack" role="log" aria-label={t("Messages", "消息")}>
              {removed > 0 && (
                <p class="muted small">
                  {t(
                    `Questions removed with an interview that you deleted: ${removed}.`,
                    `有 ${removed} 条问答已随你删除的面试一并删除。`,
                  )}
                </p>
              )}
              {messages.map((message) => (
                <Message key={`${message.role}${message.created_at}`} message={message} />
              ))}
            </div>
          )}
        </Loaded>
      ) : (
        !sending.active && (
          <>
            <Empty icon={MessagesSquare}>
              {about
                ? t(
                    "Ask about this interview. Replies cite your answers and your report.",
                    "就这场面试提问，回复会引用你的回答和报告。",
                  )
                : t(
                    "Ask about your notes or past interviews. Replies cite their sources.",
                    "就你的笔记或过往面试提问，回复会注明出处。",
                  )}
            </Empty>
            <div class="row suggestions">
              {suggestions.map((text) => (
                <Button key={text} onClick={() => (draft.value = { ...NO_DRAFT, text })}>
                  {text}
                </Button>
              ))}
            </div>
          </>
        )
      )}
      {sending.active && (
        <>
          <p class="said written">{text}</p>
          {streamed ? <p class="written">{streamed}</p> : <Waiting>{t("Looking that up…", "正在查找…")}</Waiting>}
        </>
      )}
      <SendingTrouble sending={sending} />
      <div class="ask" ref={end}>
        <textarea
          aria-label={t("Your message", "你的消息")}
          placeholder={t("Ask the coach", "向教练提问")}
          rows={1}
          value={sending.active ? "" : text}
          readOnly={sending.active}
          onInput={(event) => (draft.value = { ...NO_DRAFT, text: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (!isEnter(event) || event.shiftKey) return;
            event.preventDefault();
            send();
          }}
        />
        <Button look="primary" icon={ArrowUp} label={t("Send", "发送")} busy={sending.active} onClick={send} />
      </div>
      <Recipients
        stages={["CHAT"]}
        what={t("Your messages, and the passages looked up for them,", "你的消息和查到的相关内容")}
      />
    </div>
  );
}

function Message({ message: { role, text, citations, passages_only } }: { message: ChatMessage }) {
  if (role === "USER") return <p class="said written">{text}</p>;
  return (
    <div class="stack tight">
      {/* With no model, the text is one line and then the citations over again. */}
      <p class="written">{passages_only && citations.length > 0 ? text.split("\n")[0] : text}</p>
      {citations.map(({ number, title, text, document_id, interview_id }) => (
        <Disclosure key={number} summary={`[${number}] ${title}`} open={passages_only}>
          <blockquote class="written small">
            {text || t("You have deleted this document.", "你已删除这份文档。")}
          </blockquote>
          {document_id && (
            <a class="small" href={`/library/${document_id}`}>
              {t("Open the document", "打开文档")}
            </a>
          )}
          {interview_id && (
            <a class="small" href={`/interviews/${interview_id}/report`}>
              {t("Open the report", "打开报告")}
            </a>
          )}
        </Disclosure>
      ))}
    </div>
  );
}
