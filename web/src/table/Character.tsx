import { useMemo } from "preact/hooks";
import type { MemberInfo, State } from "../generated/protocol";
import { usePart } from "../ui/lazy";
import { seatColour } from "../ui/Token";
import type { Mood } from "./characterArt";
import { memberAt, useTable } from "./context";

export type CharacterName = NonNullable<MemberInfo["character"]>;

/** A record has no characters, so in a replay they go by seat. */
const BY_SEAT: CharacterName[] = ["fox", "owl", "frog", "cat", "bear", "octopus", "rabbit", "dragon"];

export const characterAt = (state: State, seat: number) =>
  memberAt(state, seat)?.character ?? BY_SEAT[seat % BY_SEAT.length] ?? "fox";

const loadArt = () => import("./characterArt");

/** A seat's character, in its colour. It is decoration: whatever it shows is said in words too. */
export function Character({
  seat,
  mood = "calm",
  name,
}: {
  seat: number;
  mood?: Mood;
  name?: CharacterName;
}) {
  const { state } = useTable();
  const art = usePart(loadArt, true);
  const character = name ?? characterAt(state, seat);
  const paths = useMemo(
    () =>
      art
        ?.strokes(character, mood, seatColour(seat)["--seat"])
        .map(({ d, fill, width }, index) => <path key={index} d={d} fill={fill} stroke-width={width} />),
    [art, character, mood, seat],
  );
  return (
    <svg
      key={mood}
      class="character"
      viewBox="0 0 64 64"
      aria-hidden="true"
      data-name={character}
      data-mood={mood}
    >
      {paths}
    </svg>
  );
}
