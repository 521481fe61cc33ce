import "./pad.css";
import { msg, t } from "@lingui/core/macro";
import type { Count, PadOptions } from "../../../generated/knuknfutz";
import type { PadUi } from "../../../pad/game";
import { Choice, Stepper } from "../../../ui/fields";
import { Sentence } from "../../../ui/Sentence";
import { DEFAULT_OPTIONS, MOST_PAD_ROUNDS } from "../limits";
import { mood, verdict } from "../story";
import { type Draft, draftOf, entryOf } from "./draft";
import { RoundForm } from "./RoundForm";

const tieRules = (): [PadOptions["ties"], string][] => [
  ["lowest", t`Any tie for lowest`],
  ["going_out", t`Their own tie`],
];

export default {
  starts: (name, round, last) => (last ? t`${name} deals the last round` : t`${name} deals round ${round}`),
  whoStarts: msg`Who deals first`,
  draftOf,
  entryOf,
  RoundForm,
  Options({ options, players, change }) {
    const { rounds = Math.max(players, 2), ties = DEFAULT_OPTIONS.ties } = options as Partial<PadOptions>;
    return (
      <>
        <Stepper
          fewer={t`Fewer rounds`}
          more={t`More rounds`}
          label={t`Rounds`}
          value={rounds}
          most={MOST_PAD_ROUNDS}
          onChange={(rounds) => change?.({ rounds })}
        />
        <Choice
          label={t`Whoever went out is saved by`}
          value={ties}
          choices={tieRules()}
          onChange={(ties) => change?.({ ties })}
        />
      </>
    );
  },
  Result({ sheet, round }) {
    const count = round.result as unknown as Count;
    const { headline, why } = verdict(count, sheet);
    return (
      <div data-outcome={mood(count)}>
        <div class="verdict pad-verdict" role="status">
          <h2>
            <Sentence keep={sheet.players}>{headline}</Sentence>
          </h2>
          <p>
            {count.out === null ? (
              t`Everyone scores their own count.`
            ) : (
              <Sentence keep={sheet.players}>{why}</Sentence>
            )}
          </p>
        </div>
      </div>
    );
  },
} satisfies PadUi<Draft>;
