import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { withText } from "../../browser/messages";
import { useStored } from "../../browser/storage";
import type { Options as Rules } from "../../generated/knuknfutz";
import { useTable } from "../../table/context";
import type { OptionsProps } from "../../table/options";
import { useHouse } from "../../table/options";
import { Button } from "../../ui/Button";
import { Fetched } from "../../ui/Fetched";
import { Choice, Stepper, Toggle } from "../../ui/fields";
import { decks, useStoredDeck } from "./decks";
import { DEFAULT_HOUSE, DEFAULT_OPTIONS, MOST_ROUNDS } from "./limits";

const loadEditor = () => withText(import("./DeckEditor"));

const TURN_LIMITS = [15, 25, 50, 100].map((turns): [number, string] => [turns, String(turns)]);

/** Whether this table gives hints now, and for the host the way to settle that. */
export function useHints(): [boolean, ((hints: boolean) => void) | undefined] {
  const { members } = useTable().state.table;
  const [house, change] = useHouse(DEFAULT_HOUSE);
  const alone = members.filter(({ bot, seat }) => !bot && seat !== null).length === 1;
  return [
    house.hints || (house.hints_alone && alone),
    change && ((hints) => change({ hints, hints_alone: false })),
  ];
}

export function HouseRules() {
  const [hints, change] = useHints();
  const about = t`A coach suggests a move when you ask. Alone with bots, it starts on.`;
  return <Toggle label={t`Hints`} about={about} value={hints} onChange={change} />;
}

export const useQuickMode = () => useStored("knuknfutz.quick", false);

export function DeviceSettings() {
  const { tv } = useTable();
  const [quick, setQuick] = useQuickMode();
  if (tv) return null;
  const about = t`One tap draws or places a card, with no second tap to confirm.`;
  return <Toggle label={t`Quick mode`} about={about} value={quick} onChange={setQuick} />;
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
        about={t`The lowest total after the last one wins.`}
        value={rounds}
        most={MOST_ROUNDS}
        onChange={change && ((rounds) => change({ rounds }))}
      />
      <Choice<string>
        label={t`Deck`}
        about={t`Surprise adds Peek and Switch cards. “Our box” takes your own card counts.`}
        value={typeof deck === "string" ? deck : "own"}
        choices={decks()}
        onChange={change && pickDeck}
      />
      {change && typeof deck !== "string" && (
        <Button onClick={() => setEditing(true)}>{t`Change the card counts`}</Button>
      )}
      <Choice
        label={t`Whoever went out is saved by`}
        about={t`Go out without the lowest count, and you score everybody’s points, unless this tie saves you.`}
        value={ties}
        choices={[
          ["lowest", t`Any tie for lowest`],
          ["going_out", t`Their own tie`],
        ]}
        onChange={change && ((ties) => change({ ties }))}
      />
      <Choice
        label={t`Turn limit`}
        about={t`If nobody has gone out after this many turns each, the round is counted.`}
        value={turn_limit}
        choices={TURN_LIMITS}
        onChange={change && ((turn_limit) => change({ turn_limit }))}
      />
      {editing && change && (
        <Fetched load={loadEditor}>
          {({ DeckEditor }) => (
            <DeckEditor
              start={typeof deck === "string" ? (stored ?? {}) : deck}
              players={players}
              submit={(counts) =>
                request({ type: "amend", game: "knuknfutz", options: { deck: counts } }, host)
              }
              onClose={() => setEditing(false)}
            />
          )}
        </Fetched>
      )}
    </>
  );
}
