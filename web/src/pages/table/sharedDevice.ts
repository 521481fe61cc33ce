import { useReducer, useRef } from "preact/hooks";
import { gameNamed } from "../../games";
import type { State } from "../../generated/protocol";
import { inCrowd, isUp } from "../../table/context";

const PASS_AFTER_MS = 900;

export interface SharedDevice {
  /** The state to draw. */
  shown: State;
  /** Whose secret waits behind the curtain. */
  curtain?: State;
  /** Somebody's secret is on the screen, though the table does not need them. */
  lingering?: boolean;
  /** The next person at this device whom the table needs. */
  next?: State;
  /** While the device is free: those who have a secret that they may want to see again. */
  withSecrets?: State[];
  /** While somebody’s secret is on the screen: draws their curtain again. */
  hide?: () => void;
  /** Draws the curtain for a member. */
  offer: (member: number | null) => void;
  /** Hands the device to a member, or with null puts it back in the middle of the table. */
  hold: (member: number | null) => void;
}

interface Handover {
  /** Who may see their own secrets. */
  holder?: number | null;
  /** The round in which they were given the device. */
  round?: string;
  offered?: number | null;
  /** Who played last. Their screen stays up between turns, as long as it holds no secret. */
  last?: number | null;
  passing?: "soon" | "now";
  steady?: SharedDevice;
}

const hasSecret = (state: State) => state.view !== null && gameNamed(state.table.game).hasSecret(state.view);

const seqOf = (state: State) => state.table_seq ?? state.seq;

/** Works out whose screen to show on a device that several people may share. */
export function useSharedDevice(all: State[], live: boolean): SharedDevice | null {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const handover = useRef<Handover>({});
  const change = (some: Handover) => {
    Object.assign(handover.current, some);
    redraw();
  };
  const controls = {
    offer: (offered: number | null) => change({ offered }),
    hold: (holder: number | null) => change({ holder, offered: null }),
  };

  // The crowd has no secrets, and is shown only where nobody has a seat.
  const seated = all.some((state) => state.member !== null && !inCrowd(state));
  const crowd = seated ? undefined : all.find(inCrowd);
  const states = crowd ? [crowd] : all.filter((state) => !inCrowd(state));
  const [first] = states;
  if (!first) return null;
  const seats = states.filter((state) => state.member !== null);
  const open = states.find((state) => state.member === null);
  if (!first.view || first.finished || (seats.length < 2 && !open)) {
    handover.current = {};
    return { shown: first, ...controls };
  }
  const now = handover.current;
  // Each seat has its own socket, so for an instant they can disagree.
  const inStep = states.every(
    (s) => seqOf(s) === seqOf(first) && s.pulse.pause?.key === first.pulse.pause?.key,
  );
  // A secret that arrives after a gap in the line may find the device in other hands.
  if (!live && !now.steady?.hide) now.holder = null;
  if (!open || (!inStep && now.steady)) return now.steady ?? null;

  // A new round has new secrets, and nobody knows who has the device by now.
  const round = `${first.table.match}.${gameNamed(first.table.game).progress(first.view)}`;
  if (round !== now.round) Object.assign(now, { round, holder: null });
  const withSecrets = seats.filter(hasSecret);
  const held = withSecrets.find((state) => state.member === now.holder);
  const next = seats.find((state) => state !== held && isUp(state));
  const curtain =
    withSecrets.find((state) => state.member === now.offered) ?? withSecrets.find((state) => state === next);
  const last = seats.find((state) => state.member === now.last && !hasSecret(state));
  const waitToPass = next && last && next !== last && now.passing !== "now";
  if (held) {
    const hide = () => change({ holder: null, offered: isUp(held) ? held.member : null });
    now.steady = { shown: held, lingering: !isUp(held), next, hide, ...controls };
  } else if (curtain) {
    now.holder = null;
    now.steady = { shown: open, curtain, ...controls };
  } else if (waitToPass) {
    if (!now.passing) setTimeout(() => now.passing && change({ passing: "now" }), PASS_AFTER_MS);
    Object.assign(now, { holder: null, passing: "soon", steady: { shown: last, ...controls } });
  } else {
    const shown = next ?? last ?? open;
    Object.assign(now, {
      holder: live ? next?.member : null,
      offered: null,
      last: shown.member,
      passing: undefined,
    });
    now.steady = { shown, withSecrets: next ? [] : withSecrets, ...controls };
  }
  return now.steady ?? null;
}
