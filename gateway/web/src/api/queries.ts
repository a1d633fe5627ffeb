import { useQuery } from "@tanstack/preact-query";
import { language } from "../lib/language";
import { usePages } from "./cache";
import { allPages, api, reply } from "./client";
import type { Stage } from "./types";

export const byId = (id: string) => ({ params: { path: { id } } });

export const useAccount = () => useQuery({ queryKey: ["account"], queryFn: () => reply(api.GET("/v1/account")) });

export const useInterviews = () =>
  usePages(["interviews"], (page_token) => api.GET("/v1/interviews", { params: { query: { page_token } } }));

export const useDocuments = () =>
  useQuery({
    queryKey: ["documents"],
    queryFn: async () =>
      (await allPages((query) => api.GET("/v1/documents", { params: { query } }))).flatMap((page) => page.documents),
    refetchInterval: ({ state }) => state.data?.some((document) => document.state === "PARSING") && 700,
  });

export const useProgress = () => {
  const query = { language: language.value };
  return useQuery({
    queryKey: ["progress", query],
    queryFn: () => reply(api.GET("/v1/progress", { params: { query } })),
  });
};

export const useModels = () => useQuery({ queryKey: ["models"], queryFn: () => reply(api.GET("/v1/models")) });

export const useStage = (stage: Stage) => useModels().data?.stages.find((status) => status.stage === stage);
