import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { Options as Rules } from "../../generated/knuknfutz";
import { useTable } from "../../table/context";
import type { OptionsProps } from "../../table/options";
import { useHouse } from "../../table/options";
import { Button } from "../../ui/Button";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { DeckEditor, decks, useStoredDeck } from "./DeckEditor";
import { DEFAULT_HOUSE, DEFAULT_OPTIONS, MOST_ROUNDS } from "./limits";

const TURN_LIMITS = [15, 25, 50, 100].map((turns): [number, string] => [turns, String(turns)]);

export const useHouseRules = () => useHouse(DEFAULT_HOUSE);

export function HouseRules() {
  const [house, change] = useHouseRules();
  return <Toggle label={t`Hints`} value={house.hints} onChange={change && ((hints) => change({ hints }))} />;
}

export function Options({ options, players, change }: OptionsProps) {
  const {
    deck = DEFAULT_OPTIONS.deck,
    rounds = Math.max(players, 2),
    ties = DEFAULT_OPTIONS.ties,
    turn_limit = DEFAULT_OPTIONS.turn_limit,
  } = options as Rules;
  const { host, request } = useTable();
  const [stored] = useStoredDeck();
  const [editing, setEditing] = useState(false);
  const pickDeck = (name: string) => {
    if (name !== "own") change?.({ deck: name });
    else if (stored) change?.({ deck: stored });
    else setEditing(true);
  };
  return (
    <>
      <Stepper
        fewer={t`Fewer rounds`}
        more={t`More rounds`}
        label={t`Rounds`}
        value={rounds}
        most={MOST_ROUNDS}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice<string>
        label={t`Deck`}
        value={typeof deck === "string" ? deck : "own"}
        choices={decks()}
        onChange={change && pickDeck}
      />
      {deck === "surprise" && <p class="quiet small">{t`Surprise adds Peek and Switch cards.`}</p>}
      {change && typeof deck !== "string" && (
        <Button onClick={() => setEditing(true)}>{t`Change the card counts`}</Button>
      )}
      <Choice
        label={t`Whoever went out is saved by`}
        value={ties}
        choices={[
          ["lowest", t`Any tie for lowest`],
          ["going_out", t`Their own tie`],
        ]}
        onChange={change && ((ties) => change({ ties }))}
      />
      <Choice
        label={t`Most turns each`}
        value={turn_limit}
        choices={TURN_LIMITS}
        onChange={change && ((turn_limit) => change({ turn_limit }))}
      />
      {editing && change && (
        <DeckEditor
          start={typeof deck === "string" ? (stored ?? {}) : deck}
          players={players}
          submit={(counts) => request({ type: "amend", game: "knuknfutz", options: { deck: counts } }, host)}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
