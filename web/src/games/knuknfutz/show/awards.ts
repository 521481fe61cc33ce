import { plural, t } from "@lingui/core/macro";
import type { KnukNFutzView, Reason } from "../../../generated/knuknfutz";
import { type Award, leaders } from "../../../show/result";
import { signed } from "../../../ui/format";

/** A seat's part in one round. */
interface Hand {
  seat: number;
  round: number;
  count: number;
  reason: Reason;
}

const highest = (hands: Hand[], measure: (hand: Hand) => number) =>
  [...hands].sort((one, other) => measure(other) - measure(one))[0];

const inheritance = ({ reason }: Hand) => reason.counts.reduce((sum, count) => sum + count);

function boldestExit(exits: Hand[]): Award | undefined {
  const hand = highest(
    exits.filter(({ reason }) => reason.outcome !== "inherited"),
    ({ count }) => count,
  );
  if (!hand) return;
  const why = t`Went out with ${{ count: signed(hand.count) }}, and got away with it`;
  return { title: t`Boldest exit`, seats: [hand.seat], why };
}

function heir(exits: Hand[]): Award | undefined {
  const hand = highest(
    exits.filter(({ reason }) => reason.outcome === "inherited"),
    inheritance,
  );
  if (!hand || inheritance(hand) <= 0) return;
  const [points, round] = [inheritance(hand), hand.round];
  return { title: t`Biggest inheritance`, seats: [hand.seat], why: t`Inherited ${points} in round ${round}` };
}

function bestHand(hands: Hand[]): Award | undefined {
  const hand = highest(hands, ({ count }) => -count);
  if (!hand) return;
  const [count, round] = [signed(hand.count), hand.round];
  return { title: t`Best hand`, seats: [hand.seat], why: t`A count of ${count} in round ${round}` };
}

function forgetful(exits: Hand[], seats: number[]): Award | undefined {
  const most = leaders(
    seats.map((seat) => exits.filter((hand) => hand.seat === seat && hand.reason.penalty).length),
  );
  if (!most) return;
  const why = plural({ count: most.most }, { one: "Forgot to call once", other: "Forgot to call # times" });
  return { title: t`Lost for words`, seats: most.seats, why };
}

/** What was true of this game. Of equal feats, the earliest counts. */
export function awards({ reasons, totals }: KnukNFutzView): Award[] {
  const hands = reasons.flatMap((reason, index) =>
    reason.counts.map((count, seat) => ({ seat, count, reason, round: index + 1 })),
  );
  const exits = hands.filter(({ seat, reason }) => seat === reason.out);
  return [boldestExit(exits), heir(exits), bestHand(hands), forgetful(exits, [...totals.keys()])].flatMap(
    (award) => award ?? [],
  );
}
