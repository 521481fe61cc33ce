import { t } from "@lingui/core/macro";
import { Player } from "../../../table/Player";
import { signed } from "../../../ui/format";
import { totalsBefore } from "../play/news";
import { useView } from "../view";

/** While the hands are still being counted up, it leaves their round out. */
export function ScoreSheet({ counting }: { counting?: boolean }) {
  const view = useView();
  const [scores, totals] = counting
    ? [view.scores.slice(0, -1), totalsBefore(view)]
    : [view.scores, view.totals];
  const lowest = Math.min(...totals);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keyboard users must be able to scroll it
    <div class="sheet" tabIndex={0}>
      <table>
        <caption>{t`Score sheet: lowest wins`}</caption>
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            <th scope="col">{t`Total`}</th>
            {scores.map((_, round) => (
              <th key={round} scope="col" aria-label={t`Round ${{ round: round + 1 }}`}>
                {t({
                  message: `R${{ round: round + 1 }}`,
                  comment: "A narrow column’s heading. R is for round.",
                })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {totals.map((total, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Player seat={seat} />
              </th>
              <td>
                <b class={scores.length && total === lowest ? "score" : undefined}>{signed(total)}</b>
              </td>
              {scores.map((row, round) => (
                <td key={round}>{signed(row[seat] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
