import { effect } from "@preact/signals";
import { QueryClient, type UseMutationOptions, useInfiniteQuery, useMutation } from "@tanstack/preact-query";
import { useRef } from "preact/hooks";
import { reply } from "./client";
import { canPass, retryDelayMs } from "./problem";
import { session } from "./session";

// "always": a laptop with no network still reaches its own Greenroom.
export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (_failures, error) => canPass(error),
      retryDelay: retryDelayMs,
    },
    mutations: { networkMode: "always", retryDelay: retryDelayMs },
  },
});

const otherTabs = new BroadcastChannel("greenroom");
otherTabs.onmessage = () => cache.invalidateQueries();

/** Has this tab and every other read again what they show. */
export function announceChange(): void {
  otherTabs.postMessage(null);
  void cache.invalidateQueries();
}

let cachedFor = session.value?.userId;
effect(() => {
  if (session.value?.userId !== cachedFor) cache.clear();
  cachedFor = session.value?.userId;
});

/**
 * A call that the user asks for. useMutation takes up a new function only after the next paint, which is too late
 * for a form that a password manager fills and submits at once, so the latest is looked up when it runs.
 */
export function useAction<Result, Input = void>(
  options: UseMutationOptions<Result, Error, Input> & { mutationFn: (input: Input) => Promise<Result> },
) {
  const latest = useRef(options);
  latest.current = options;
  return useMutation({ ...options, mutationFn: (input: Input) => latest.current.mutationFn(input) });
}

/** An action that changes something on the server. */
export function useChange<Result, Input = void>(
  mutationFn: (input: Input) => Promise<Result>,
  options: UseMutationOptions<Result, Error, Input> = {},
) {
  return useAction({ onSettled: announceChange, ...options, mutationFn });
}

/** For calls that are safe to repeat, such as those with a request id. */
export const repeatable = { retry: (failures: number, error: Error) => canPass(error) && failures < 8 };

export function usePages<Page extends { next_page_token: string }>(
  queryKey: unknown[],
  fetchPage: (pageToken: string) => Promise<{ data?: Page }>,
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => reply(fetchPage(pageParam)),
    initialPageParam: "",
    getNextPageParam: (page) => page.next_page_token || null,
  });
}
