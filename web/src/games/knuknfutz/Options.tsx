import { useState } from "preact/hooks";
import type { HouseRules as House, Options as Rules } from "../../generated/knuknfutz";
import { Button } from "../../kit/Button";
import { Dialog } from "../../kit/Dialog";
import { Choice, Stepper, Toggle } from "../../kit/fields";
import { useMemory } from "../../kit/memory";
import type { OptionsProps } from "../../table/game";
import { useHouse } from "../../table/house";
import { type Counts, DeckEditor } from "./DeckEditor";

const DEFAULTS: Required<House> = { hints: false };
const TURN_LIMITS = [15, 25, 50, 100].map((turns): [number, string] => [turns, String(turns)]);

export const useHouseRules = () => useHouse(DEFAULTS);

export function HouseRules() {
  const [house, change] = useHouseRules();
  return <Toggle label="Hints" value={house.hints} onChange={change && ((hints) => change({ hints }))} />;
}

export function Options({ options, players, change }: OptionsProps) {
  const {
    deck = "classic",
    rounds = Math.max(players, 2),
    ties = "lowest",
    turn_limit = 50,
  } = options as Rules;
  // Kept on the host's device. It is users' data, so it must stay readable in later versions.
  const [kept, keep] = useMemory<Counts | null>("knuknfutz.deck", null);
  const [editing, setEditing] = useState(false);
  const pickDeck = (name: string) => {
    if (name !== "own") change?.({ deck: name });
    else if (kept) change?.({ deck: kept });
    else setEditing(true);
  };
  return (
    <>
      <Stepper
        label="Rounds"
        value={rounds}
        most={50}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice<string>
        label="Deck"
        value={typeof deck === "string" ? deck : "own"}
        choices={[
          ["classic", "Classic"],
          ["surprise", "Surprise"],
          ["own", "Our box"],
        ]}
        onChange={change && pickDeck}
      />
      {deck === "surprise" && <p class="quiet small">Surprise adds Peek and Switch cards.</p>}
      {change && typeof deck !== "string" && (
        <Button onClick={() => setEditing(true)}>Change the card counts</Button>
      )}
      <Choice
        label="Whoever went out is saved by"
        value={ties}
        choices={[
          ["lowest", "Any tie for lowest"],
          ["going_out", "Their own tie"],
        ]}
        onChange={change && ((ties) => change({ ties }))}
      />
      <Choice
        label="Most turns each"
        value={turn_limit}
        choices={TURN_LIMITS}
        onChange={change && ((turn_limit) => change({ turn_limit }))}
      />
      {editing && change && (
        <Dialog title="The cards in your box" onClose={() => setEditing(false)}>
          <DeckEditor
            start={typeof deck === "string" ? (kept ?? {}) : deck}
            onUsed={(counts) => {
              keep(counts);
              setEditing(false);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
