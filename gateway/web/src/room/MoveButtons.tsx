import { Hourglass, Lightbulb, MessageCircleQuestionMark, Repeat, SkipForward } from "lucide-preact";
import { useId } from "preact/hooks";
import type { Move, Transcript } from "../api/types";
import { placeOf } from "../feedback/places";
import { t } from "../lib/language";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import type { Moves } from "./useMoves";

const HINT_COST = 15;
const MOST_HINTS = 2;

interface Props {
  room: Transcript;
  number: string;
  moves: Moves;
}

export function MoveButtons({ room, number, moves }: Props) {
  const costId = useId();
  const sends = (move: Move) => ({
    look: "quiet" as const,
    busy: moves.underWay?.move === move,
    onClick: () => moves.make(move, number),
  });
  return (
    <fieldset class="moves" aria-label={t("Ask the interviewer", "向面试官提出")}>
      <div class="row">
        <Button icon={MessageCircleQuestionMark} {...sends("CLARIFY")}>
          {t("Clarify", "解释题意")}
        </Button>
        <Button icon={Repeat} {...sends("REPEAT")}>
          {t("Repeat", "再说一遍")}
        </Button>
        <Button icon={Lightbulb} aria-describedby={costId} {...sends("HINT")}>
          {t("Hint", "提示")}
        </Button>
        <Button icon={Hourglass} {...sends("WAIT")}>
          {t("A moment", "想一想")}
        </Button>
        <Confirm
          harmless
          icon={SkipForward}
          verb={t("Pass", "跳过")}
          question={t("Pass on this question?", "跳过这道题？")}
          consequence={
            placeOf(number).followUp
              ? t("Passing on a follow-up costs nothing.", "跳过追问不会扣分。")
              : t("It will score zero. You can still retry it from the report.", "本题将记零分，之后仍可在报告中重答。")
          }
          action={async () => moves.make("PASS", number)}
        />
      </div>
      <small id={costId}>{costOfHint(room, number)}</small>
    </fieldset>
  );
}

function costOfHint({ hint_count, most_score }: Transcript, number: string): string {
  const [most, less] = [most_score, most_score - HINT_COST];
  const spent = t("You have had both hints.", "两次提示都已用完。");
  if (placeOf(number).followUp) {
    if (hint_count >= MOST_HINTS) return spent;
    return t(
      `A hint takes ${HINT_COST} off the most this question can earn, but nothing already earned.`,
      `每次提示使本题最高分降低 ${HINT_COST} 分，已得的分不受影响。`,
    );
  }
  if (hint_count >= MOST_HINTS)
    return spent + t(` This question can earn ${most} at most.`, `本题最高可得 ${most} 分。`);
  return hint_count
    ? t(
        `One more hint lowers the most this question can earn from ${most} to ${less}.`,
        `再要一次提示，本题最高分将从 ${most} 降到 ${less}。`,
      )
    : t(
        `A hint lowers the most this question can earn to ${less}. You may have two.`,
        `要一次提示，本题最高分降到 ${less}，最多两次。`,
      );
}
