import { useQuery } from "@tanstack/preact-query";
import { cache } from "../api/cache";
import { api, reply } from "../api/client";
import { byId } from "../api/queries";
import type { Interview, Turn } from "../api/types";

export interface Room {
  interview: Interview;
  turns: Turn[];
}

/** The interview and its turns change together, so that a new question never shows before the last one's feedback. */
export function useRoom(id: string) {
  return useQuery({
    queryKey: ["room", id],
    queryFn: async (): Promise<Room> => {
      const interview = await reply(api.GET("/v1/interviews/{id}", byId(id)));
      if (interview.state !== "IN_PROGRESS" && interview.state !== "FINISHED") return { interview, turns: [] };
      const { turns } = await reply(api.GET("/v1/interviews/{id}/turns", byId(id)));
      return { interview, turns };
    },
    // Tabs tell each other of changes at once; the slow poll is for another device.
    refetchInterval: ({ state }) => !state.error && (state.data?.interview.state === "PREPARING" ? 500 : 20_000),
  });
}

/** Shows a reply without waiting to read the interview again. */
export function showTurn({ interview, turn }: { interview: Interview | null; turn: Turn | null }): void {
  if (!interview || !turn) return;
  cache.setQueryData<Room>(["room", interview.id], (room) =>
    room?.interview.question?.number === turn.question_number
      ? { interview, turns: [...room.turns.filter(({ id }) => id !== turn.id), turn] }
      : room,
  );
}
