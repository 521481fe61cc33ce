import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "preact/hooks";
import { inCrowd, memberById, useTable } from "../../table/context";
import { toast } from "../../ui/messages";

/** Explains what somebody else has just done to this device's screen. */
export function useNews(): void {
  const now = useTable();
  const previous = useRef(now);
  useEffect(() => {
    const { state: before, locals, onTheWay } = previous.current;
    const { state } = now;
    previous.current = now;
    const asked = (type: string) => onTheWay.some((frame) => frame.type === type);
    if (before.view && !before.finished && !state.view && !asked("reopen")) {
      return toast(t`The host has ended that game. You’re back in the lobby.`);
    }
    if (before.member === state.member && inCrowd(before) !== inCrowd(state)) {
      return toast(inCrowd(state) ? t`You’re in the crowd now.` : t`You have a seat now!`);
    }
    for (const { id, wants } of locals) {
      const member = memberById(state, id);
      if (wants === null || !member || member.wants !== null || member.seat !== null || asked("claim"))
        continue;
      const taken = !memberById(state, wants);
      const why = state.finished
        ? t`The game is over.`
        : taken
          ? t`Somebody else got that seat.`
          : t`The host said no.`;
      toast(`${why} ${t`You’re in the next game.`}`);
    }
  });
}
