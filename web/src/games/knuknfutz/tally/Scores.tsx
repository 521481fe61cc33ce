import { t } from "@lingui/core/macro";
import type { Count } from "../../../generated/knuknfutz";
import { useTable } from "../../../table/context";
import { nameAt, signed } from "../../../ui/format";
import { Sentence } from "../../../ui/Sentence";
import { verdict } from "../story";
import { useView } from "../view";
import { Counted } from "./Counted";
import { ScoreSheet } from "./ScoreSheet";

/** The sheet, and why each round scored as it did, newest first. `cards` is the latest round's whole count. */
export function Scores({ cards }: { cards?: Count }) {
  const { state } = useTable();
  const { reasons } = useView();
  const rounds = reasons.map((reason, index) => {
    const { headline, why } = verdict(reason, state);
    const counts = reason.counts.map((count, seat) => `${nameAt(state, seat)} ${signed(count)}`);
    return (
      <section key={index} class="reason">
        <h3>{t`Round ${{ round: index + 1 }}`}</h3>
        {cards && index === reasons.length - 1 ? (
          <Counted count={cards} />
        ) : (
          <>
            <p>
              <b>
                <Sentence keep={state.players}>{headline}</Sentence>
              </b>
            </p>
            <p>
              <Sentence keep={state.players}>{why}</Sentence>
            </p>
            <p class="quiet">
              <Sentence keep={state.players}>{t`Counts: ${{ counts: counts.join(", ") }}.`}</Sentence>
            </p>
          </>
        )}
      </section>
    );
  });
  return (
    <>
      <ScoreSheet />
      {rounds.reverse()}
    </>
  );
}
