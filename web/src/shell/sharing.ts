import { useRef, useState } from "preact/hooks";
import { gameNamed } from "../games";
import type { State } from "../generated/protocol";
import { isUp } from "../table/context";

export interface Sharing {
  /** The state to draw. */
  shown: State;
  /** Whose secret waits behind the curtain. */
  curtain?: State;
  /** Somebody's secret is on the screen, though the table does not need them. */
  lingering: boolean;
  /** The next person at this device whom the table needs. */
  next?: State;
  /** Hands the device to a member, or with null puts it back in the middle of the table. */
  hold: (member: number | null) => void;
}

const hasSecret = (state: State) => state.view !== null && gameNamed(state.table.game).hasSecret(state.view);

/** Works out whose screen to show on a device that several people may share. */
export function useSharing(states: State[]): Sharing | null {
  const [, redraw] = useState(0);
  const holder = useRef<number | null>(null);
  const steady = useRef<Sharing | null>(null);
  const hold = (member: number | null) => {
    holder.current = member;
    redraw(Math.random());
  };

  const [first] = states;
  if (!first) return null;
  const seats = states.filter((state) => state.member !== null);
  const open = states.find((state) => state.member === null);
  if (!first.view || first.finished || (seats.length < 2 && !open)) {
    holder.current = steady.current = null;
    return { shown: first, lingering: false, hold };
  }
  // Each seat has its own socket, so for an instant they can disagree.
  const inStep = states.every((s) => s.seq === first.seq && s.pulse.pause?.key === first.pulse.pause?.key);
  if (!open || (!inStep && steady.current)) return steady.current;

  const held = seats.find((state) => state.member === holder.current && hasSecret(state));
  const next = seats.find((state) => state !== held && isUp(state));
  if (held) {
    steady.current = { shown: held, lingering: !isUp(held), next, hold };
  } else if (next && hasSecret(next)) {
    holder.current = null;
    steady.current = { shown: open, curtain: next, lingering: false, hold };
  } else {
    holder.current = next?.member ?? null;
    steady.current = { shown: next ?? open, lingering: false, hold };
  }
  return steady.current;
}
