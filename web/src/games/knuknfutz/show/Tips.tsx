import { t } from "@lingui/core/macro";
import type { Layout } from "../../../generated/knuknfutz";
import { useLesson } from "../../../show/learning";
import { Tip } from "../../../table/Tip";
import { columnSlots } from "../cards/faces";
import { MISSED_CALL } from "../limits";

interface Props {
  layout: Layout;
  seat: number;
  /** Something more pressing has the tip's place. */
  aside: boolean;
}

/** Each is given once. The call is never brought up again, because forgetting it is part of the game. */
export function Tips({ layout, seat, aside }: Props) {
  const { step, out, turn, grids } = layout;
  const faces = grids[seat] ?? [];
  const own = turn === seat && (step === "draw" || step === "place");
  const hasPair = [0, 1, 2].some((column) => {
    const numbers = columnSlots(column).flatMap((slot) => (Number(faces[slot]) > 0 ? [faces[slot]] : []));
    return new Set(numbers).size === numbers.length - 1;
  });
  const lesson = useLesson(
    own && out === null && faces.filter((face) => face === "down").length === 1 && "call",
    own && out !== null && "lap",
    own && !aside && step === "draw" && "draw",
    own && step === "place" && "place",
    own && !aside && step === "draw" && hasPair && "pair",
  );
  if (!lesson || aside) return null;
  const tips = {
    call: t`Tap “KnukNFutz!” before you turn your last card, or it costs ${{ penalty: MISSED_CALL }}. Go out only if you’re lowest!`,
    lap: t`Get lower than whoever went out, and they score everybody’s points.`,
    draw: t`Low cards are good. Take the discard if it’s low, or try the deck.`,
    place: t`Swap it for a high card, or for one that is face down. You can drag it there.`,
    pair: t`Two alike in a column! With a third you can clear it, and it counts 0.`,
  };
  return <Tip>{tips[lesson]}</Tip>;
}
