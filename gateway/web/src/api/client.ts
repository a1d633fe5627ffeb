import createClient from "openapi-fetch";
import type { paths } from "../../generated/api";
import { problemOf, unreachable } from "./problem";
import { session } from "./session";

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    if (session.value && !request.headers.has("Authorization")) {
      request.headers.set("Authorization", `Bearer ${session.value.token}`);
    }
  },
  async onResponse({ request, response }) {
    if (response.ok) return;
    const problem = await problemOf(response);
    const isCurrentToken = request.headers.get("Authorization") === `Bearer ${session.value?.token}`;
    if (problem.status === 401 && isCurrentToken) session.value = null;
    throw problem;
  },
});

/** A call's reply. Every failure, a connection cut halfway through the body included, is thrown as a Problem. */
export async function reply<T>(call: Promise<{ data?: T }>): Promise<T> {
  try {
    return (await call).data as T;
  } catch (error) {
    throw error instanceof TypeError || error instanceof DOMException ? unreachable() : error;
  }
}

/** Follows a list's page tokens to its end. */
export async function allPages<Page extends { next_page_token: string }>(
  fetchPage: (query: { page_size: number; page_token: string }) => Promise<{ data?: Page }>,
): Promise<Page[]> {
  const pages: Page[] = [];
  do {
    pages.push(await reply(fetchPage({ page_size: 100, page_token: pages.at(-1)?.next_page_token ?? "" })));
  } while (pages.at(-1)?.next_page_token);
  return pages;
}
