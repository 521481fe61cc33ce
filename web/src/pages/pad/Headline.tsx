import { t } from "@lingui/core/macro";
import { useEffect } from "preact/hooks";
import { play } from "../../browser/sound";
import type { Sheet } from "../../generated/protocol";
import type { PadUi } from "../../pad/game";
import { nextRound, roundsOf, victory } from "../../pad/sheet";
import { Confetti } from "../../ui/Confetti";
import { nameAt } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Sentence } from "../../ui/Sentence";
import { seatColour, Token } from "../../ui/Token";

/** Whose round is next, or who has won. */
export function Headline({ sheet, ui }: { sheet: Sheet; ui: PadUi }) {
  const { starter } = sheet;
  const winners = sheet.winners.join();
  useEffect(() => void (winners && play("win")), [winners]);
  if (starter === null) {
    return (
      <div key={winners} class="pad-headline" data-won="true" role="status">
        <Confetti />
        <Icon name="crown" />
        <h2>
          <Sentence keep={sheet.players}>{victory(sheet)}</Sentence>
        </h2>
      </div>
    );
  }
  const round = nextRound(sheet);
  return (
    <div key={round} class="pad-headline" style={seatColour(starter)} role="status">
      <Token seat={starter} />
      <h2>
        <Sentence keep={sheet.players}>
          {ui.starts(nameAt(sheet, starter), round, round === roundsOf(sheet))}
        </Sentence>
      </h2>
    </div>
  );
}

export function LastRound({ sheet, ui }: { sheet: Sheet; ui: PadUi }) {
  const round = sheet.rounds.at(-1);
  return round ? (
    <section key={sheet.rounds.length} class="panel pad-last">
      <p class="quiet small">{t`Round ${{ round: sheet.rounds.length }}`}</p>
      <ui.Result sheet={sheet} round={round} />
    </section>
  ) : null;
}
