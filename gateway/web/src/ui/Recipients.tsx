import { Send } from "lucide-preact";
import { useModels } from "../api/queries";
import type { Stage } from "../api/types";
import { formatList } from "../lib/format";
import { t } from "../lib/language";

/** The outside providers that the stages send their input to, as words; undefined until that is known. */
export function useOutsiders(stages: Stage[]): string | undefined {
  const names = useModels()
    .data?.stages.filter((status) => stages.some((stage) => stage === status.stage))
    .flatMap((status) => status.providers.filter((provider) => provider.outside))
    .map((provider) => `${provider.label} (${provider.host})`);
  return names && formatList([...new Set(names)]);
}

/** Names who outside this installation will receive `what`. With nobody, it shows nothing. */
export function Recipients({ stages, what }: { stages: Stage[]; what: string }) {
  const names = useOutsiders(stages);
  if (!names) return null;
  return (
    <p class="fine-print outside">
      <Send aria-hidden />
      {t(`${what} will be sent to ${names}.`, `${what}将发送给 ${names}。`)}
    </p>
  );
}
