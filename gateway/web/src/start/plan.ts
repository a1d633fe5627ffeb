import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { repeatable, useChange } from "../api/cache";
import { api, reply } from "../api/client";
import { own } from "../api/session";
import type { InterviewPlan } from "../api/types";
import { newRequestId } from "../lib/browser";

const DEFAULT_CHOICES = {
  resumeId: "",
  advert: "",
  language: "" as "" | "en" | "zh",
  format: "MIXED" as NonNullable<InterviewPlan["format"]>,
  allowRepeats: false,
  lengthIn: "questions" as "questions" | "minutes",
  questionCount: 8,
  minutes: 30,
  tone: "NEUTRAL" as NonNullable<InterviewPlan["tone"]>,
  level: "" as "" | NonNullable<InterviewPlan["level"]>,
  followUps: 2,
  examMode: false,
  libraryIds: [] as string[],
};

export type Choices = typeof DEFAULT_CHOICES;

/** What was last chosen on the start page, which is also that form's draft. */
export function useChoices(): [Choices, (change: Partial<Choices>) => void] {
  const saved = own<Partial<Choices>>("choices", {});
  return [{ ...DEFAULT_CHOICES, ...saved.value }, (change) => (saved.value = { ...saved.value, ...change })];
}

/** Creates an interview and enters its room. Asking again for the same plan never creates a second. */
export function useStartInterview() {
  const { route } = useLocation();
  const last = useRef({ plan: "", requestId: "" });
  return useChange(
    (plan: InterviewPlan) => {
      if (last.current.plan !== JSON.stringify(plan)) {
        last.current = { plan: JSON.stringify(plan), requestId: newRequestId() };
      }
      return reply(api.POST("/v1/interviews", { body: { ...plan, request_id: last.current.requestId } }));
    },
    { ...repeatable, onSuccess: (interview) => route(`/interviews/${interview.id}`) },
  );
}
