import { t } from "@lingui/core/macro";
import type { Guess } from "../../../generated/krazywordz";
import type { Refusal } from "../../../net/api";
import { useTable } from "../../../table/context";
import { toast } from "../../../ui/messages";
import { useView } from "../view";

type Numbers = Guess["numbers"];

const TOO_LATE = ["stale_prompt", "not_your_turn"];

/** The guesses that this seat last sent, and the way to send more. Each is sent even if another is on its way. */
export function useLocking(): { locked: Numbers | null; sending: boolean; lock: (numbers: Numbers) => void } {
  const { state, onTheWay, request } = useTable();
  const { secrets, seat } = useView();
  const { prompt } = state;
  const sent = onTheWay
    .flatMap((frame) =>
      frame.type === "move" && frame.prompt === prompt ? [frame.move as unknown as Guess] : [],
    )
    .filter((move) => move.by === seat)
    .at(-1);
  const locked = sent?.numbers ?? secrets?.guess ?? null;
  const lock = (numbers: Numbers) =>
    request({ type: "move", prompt, move: { type: "guess", by: seat, numbers } }).catch((refusal: Refusal) =>
      toast(
        locked && TOO_LATE.includes(refusal.code)
          ? t`That change came too late, so your earlier guesses count.`
          : refusal.message,
      ),
    );
  return { locked, sending: Boolean(sent), lock };
}
