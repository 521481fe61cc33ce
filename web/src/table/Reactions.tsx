import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { text } from "../browser/messages";
import type { Cheers, Reaction } from "../generated/protocol";
import { channel } from "../ui/channel";
import { memberById, useTable } from "./context";

type Feeling = Reaction["feeling"];

const FACES: Record<Feeling, { label: MessageDescriptor; colour: string; lines: string; solid: string }> = {
  laugh: {
    label: msg`Laugh`,
    colour: "#ffc933",
    lines: "M9 15l4-3-4-2M23 15l-4-3 4-2",
    solid: "M9 18h14a7 7 0 0 1-14 0",
  },
  love: {
    label: msg`Love it`,
    colour: "#ff8fb8",
    lines: "M11 21q5 4 10 0",
    solid: "M11 17c-7-4-3-9 0-6 3-3 7 2 0 6M21 17c-7-4-3-9 0-6 3-3 7 2 0 6",
  },
  wow: {
    label: msg`Wow`,
    colour: "#7cc4ff",
    lines: "M11 11v3M21 11v3",
    solid: "M16 17a3.5 4.5 0 1 0 .01 0",
  },
  groan: { label: msg`Groan`, colour: "#8fe0a8", lines: "M9 13h5M18 13h5M10 22q2-3 4 0t4 0 4 0", solid: "" },
};

export const reactions = channel<Reaction | Cheers>();

function Face({ feeling }: { feeling: Feeling }) {
  const { colour, lines, solid } = FACES[feeling];
  return (
    <svg class="face" viewBox="0 0 32 32" aria-hidden="true">
      <circle cx="16" cy="16" r="14.5" fill={colour} stroke="#2a1b4a" stroke-width="2" />
      <path d={lines} fill="none" stroke="#2a1b4a" stroke-width="2" stroke-linecap="round" />
      <path d={solid} fill="#2a1b4a" />
    </svg>
  );
}

export function ReactionButtons() {
  const { tv, ask } = useTable();
  if (tv) return null;
  return (
    <span class="reaction-buttons">
      {(Object.keys(FACES) as Feeling[]).map((feeling) => (
        <button
          key={feeling}
          type="button"
          class="plain"
          aria-label={text(FACES[feeling].label)}
          onClick={() => ask({ type: "react", feeling })}
        >
          <Face feeling={feeling} />
        </button>
      ))}
    </span>
  );
}

/** Reactions drift up the screen with their sender's name, or the crowd's with their number. */
export function FloatingReactions() {
  const { state } = useTable();
  const [flying, setFlying] = useState<{ feeling: Feeling; member?: number; count?: number; at: number }[]>(
    [],
  );
  useEffect(
    () =>
      reactions.listen((reaction) => {
        const faces =
          reaction.type === "reaction"
            ? [reaction]
            : Object.entries(reaction.counts).map(([feeling, count]) => ({
                feeling: feeling as Feeling,
                count,
              }));
        const some = faces.map((face) => ({ ...face, at: Math.random() }));
        setFlying((all) => [...all.slice(-20), ...some]);
        setTimeout(() => setFlying((all) => all.filter((other) => !some.some((one) => one === other))), 2400);
      }),
    [],
  );
  // A bot's keep to the edges, where they hide less of the game.
  const leftOf = (at: number, member = 0) =>
    memberById(state, member)?.bot ? (member % 2) * 80 + at * 5 : 5 + at * 70;
  return (
    <div class="sky reaction-sky" aria-hidden="true">
      {flying.map(({ at, feeling, member, count = 0 }) => (
        <span key={at} style={{ left: `${leftOf(at, member)}%` }}>
          <Face feeling={feeling} />
          {member ? <bdi>{memberById(state, member)?.name}</bdi> : count > 1 && <bdi>×{count}</bdi>}
        </span>
      ))}
    </div>
  );
}
