import "./pad.css";
import { t } from "@lingui/core/macro";
import type { Count, PadOptions } from "../../../generated/knuknfutz";
import type { PadUi } from "../../../pad/game";
import { Choice, Stepper } from "../../../ui/fields";
import { Sentence } from "../../../ui/Sentence";
import { DEFAULT_OPTIONS, MOST_PAD_ROUNDS } from "../limits";
import { mood, verdict } from "../story";
import { type Draft, draftOf, entryOf } from "./draft";
import { RoundForm } from "./RoundForm";

const TIES: [PadOptions["ties"], string][] = [
  ["lowest", "Any tie for lowest"],
  ["going_out", "Their own tie"],
];

export default {
  starts: "deals",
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
          label="Rounds"
          value={rounds}
          most={MOST_PAD_ROUNDS}
          onChange={(rounds) => change?.({ rounds })}
        />
        <Choice
          label="Whoever went out is saved by"
          value={ties}
          choices={TIES}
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
              "Everyone scores their own count."
            ) : (
              <Sentence keep={sheet.players}>{why}</Sentence>
            )}
          </p>
        </div>
      </div>
    );
  },
} satisfies PadUi<Draft>;
