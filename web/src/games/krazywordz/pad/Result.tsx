import { plural, t } from "@lingui/core/macro";
import type { PadEntry, PadResult } from "../../../generated/krazywordz";
import type { Sheet, SheetRound } from "../../../generated/protocol";
import { PlayerName } from "../../../pad/PlayerName";
import { named } from "../../../pad/sheet";
import { Sentence } from "../../../ui/Sentence";

export function Result({ sheet, round }: { sheet: Sheet; round: SheetRound }) {
  const { made } = round.result as unknown as PadResult;
  const { fouls } = round.entry as unknown as PadEntry;
  return (
    <>
      <div role="status">
        <h2>
          <Sentence keep={sheet.players}>{headline(sheet, round.scores)}</Sentence>
        </h2>
      </div>
      <table class="pad-points">
        <thead>
          <tr>
            <th scope="col">
              {t({ message: "Points for", comment: "Before the columns Word and Guesses." })}
            </th>
            <th scope="col">{t`Word`}</th>
            <th scope="col">{t`Guesses`}</th>
          </tr>
        </thead>
        <tbody>
          {made.map((points, seat) => (
            <tr key={seat}>
              <th scope="row">
                <PlayerName players={sheet.players} seat={seat} />
              </th>
              <td>
                {fouls?.includes(seat)
                  ? t({ message: "foul", comment: "In place of a word’s points." })
                  : points}
              </td>
              <td>{(round.scores[seat] ?? 0) - points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function headline(sheet: Sheet, scores: number[]): string {
  const most = Math.max(...scores);
  const best = scores.flatMap((score, seat) => (score === most ? [seat] : []));
  if (!most) return t`Too krazy! Nobody scored.`;
  const [count, names] = [best.length, named(sheet, ...best)];
  return count > 2
    ? plural(count, { one: "# of you takes the round", other: "# of you share the round" })
    : plural(count, { one: `${names} takes the round`, other: `${names} share the round` });
}
