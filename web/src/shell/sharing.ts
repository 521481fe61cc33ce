import { useReducer, useRef } from "preact/hooks";
import { gameNamed } from "../games";
import type { State } from "../generated/protocol";
import { isUp } from "../table/context";

const LET_IT_LAND_MS = 900;

export interface Sharing {
  /** The state to draw. */
  shown: State;
  /** Whose secret waits behind the curtain. */
  curtain?: State;
  /** Somebody's secret is on the screen, though the table does not need them. */
  lingering?: boolean;
  /** The next person at this device whom the table needs. */
  next?: State;
  /** While the device is free: those who have a secret that they may want to see again. */
  keepers?: State[];
  /** Draws the curtain for a member. */
  offer: (member: number | null) => void;
  /** Hands the device to a member, or with null puts it back in the middle of the table. */
  hold: (member: number | null) => void;
}

interface Hands {
  /** Who may see their own secrets. */
  holder?: number | null;
  offered?: number | null;
  /** Who played last. Their screen stays up between turns, as long as it holds no secret. */
  last?: number | null;
  passing?: "soon" | "now";
  steady?: Sharing;
}

const hasSecret = (state: State) => state.view !== null && gameNamed(state.table.game).hasSecret(state.view);

/** Works out whose screen to show on a device that several people may share. */
export function useSharing(states: State[]): Sharing | null {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const hands = useRef<Hands>({});
  const change = (some: Hands) => {
    Object.assign(hands.current, some);
    redraw();
  };
  const controls = {
    offer: (offered: number | null) => change({ offered }),
    hold: (holder: number | null) => change({ holder, offered: null }),
  };

  const [first] = states;
  if (!first) return null;
  const seats = states.filter((state) => state.member !== null);
  const open = states.find((state) => state.member === null);
  if (!first.view || first.finished || (seats.length < 2 && !open)) {
    hands.current = {};
    return { shown: first, ...controls };
  }
  const now = hands.current;
  // Each seat has its own socket, so for an instant they can disagree.
  const inStep = states.every((s) => s.seq === first.seq && s.pulse.pause?.key === first.pulse.pause?.key);
  if (!open || (!inStep && now.steady)) return now.steady ?? null;

  const keepers = seats.filter(hasSecret);
  const held = keepers.find((state) => state.member === now.holder);
  const next = seats.find((state) => state !== held && isUp(state));
  const curtain =
    keepers.find((state) => state.member === now.offered) ?? keepers.find((state) => state === next);
  const last = seats.find((state) => state.member === now.last && !hasSecret(state));
  const waitToPass = next && last && next !== last && now.passing !== "now";
  if (held) {
    now.steady = { shown: held, lingering: !isUp(held), next, ...controls };
  } else if (curtain) {
    now.holder = null;
    now.steady = { shown: open, curtain, ...controls };
  } else if (waitToPass) {
    if (!now.passing) setTimeout(() => now.passing && change({ passing: "now" }), LET_IT_LAND_MS);
    Object.assign(now, { holder: null, passing: "soon", steady: { shown: last, ...controls } });
  } else {
    const shown = next ?? last ?? open;
    Object.assign(now, { holder: next?.member, offered: null, last: shown.member, passing: undefined });
    now.steady = { shown, keepers: next ? [] : keepers, ...controls };
  }
  return now.steady ?? null;
}
