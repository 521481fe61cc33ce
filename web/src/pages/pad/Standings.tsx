import { t } from "@lingui/core/macro";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../../generated/protocol";
import { PlayerName } from "../../pad/PlayerName";
import { gained, roundsOf } from "../../pad/sheet";
import { signed } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { seatColour } from "../../ui/Token";

const MOST_COLUMNS = 8;
/** The digits that the rounds' columns may take from the names. */
const MOST_DIGITS = 24;

/** The players, best first. A wide screen adds the rounds before the last. */
export function Standings({ sheet, covered }: { sheet: Sheet; covered?: boolean }) {
  const { players, rounds, winners, wins } = sheet;
  const totals = covered ? null : sheet.totals;
  const merit = (seat: number) => (totals?.[seat] ?? 0) * (sheet.lowest_wins ? -1 : 1);
  const seats = players.map((_, seat) => seat).sort((one, other) => merit(other) - merit(one));
  const body = useOvertaking(seats);
  const played = rounds.length;
  const ranked = totals !== null && played > 0;
  const scores = rounds.slice(-MOST_COLUMNS).flatMap((round) => round?.scores ?? []);
  const fitting = Math.floor(MOST_DIGITS / Math.max(1, ...scores.map((score) => signed(score).length)));
  const width = totals ? Math.min(MOST_COLUMNS, fitting, roundsOf(sheet)) : Math.min(1, played);
  const columns = Array.from({ length: width }, (_, step) => Math.max(0, played - width) + step);
  // Not for reading: these are classes.
  const column = (index: number) => (index === played - 1 ? "pad-round pad-latest" : "pad-round");
  const cell = (index: number, seat: number) => {
    const score = rounds[index]?.scores[seat];
    if (score === undefined) return "";
    return index === played - 1 ? gained(score) : signed(score);
  };
  return (
    <table class="pad-standings" style={{ "--players": players.length }}>
      <thead>
        <tr>
          <th scope="col">
            {totals ? (sheet.lowest_wins ? t`Lowest wins` : t`Highest wins`) : t`Secret totals`}
          </th>
          {columns.map((index) => (
            <th key={index} scope="col" class={column(index)} aria-label={t`Round ${{ round: index + 1 }}`}>
              {t({
                message: `R${{ round: index + 1 }}`,
                comment: "A narrow column’s heading. R is for round.",
              })}
            </th>
          ))}
          <th scope="col">{t`Total`}</th>
        </tr>
      </thead>
      <tbody ref={body}>
        {seats.map((seat) => (
          <tr key={seat} style={seatColour(seat)} data-won={winners.includes(seat)}>
            <th scope="row">
              <span>
                {ranked && <b>{1 + seats.filter((other) => merit(other) > merit(seat)).length}</b>}
                <PlayerName players={players} seat={seat} />
                {sheet.match > 1 && Boolean(wins[seat]) && (
                  <span class="tag">
                    <Icon name="crown" label={t`Games won:`} /> {wins[seat]}
                  </span>
                )}
              </span>
            </th>
            {columns.map((index) => (
              <td key={index} class={column(index)}>
                {cell(index, seat)}
              </td>
            ))}
            <td>
              <b key={totals?.[seat]} class="pad-total">
                {totals ? signed(totals[seat] ?? 0) : <Icon name="lock" label={t`secret`} />}
              </b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Slides each row from its old place to its new one. */
function useOvertaking(seats: number[]) {
  const body = useRef<HTMLTableSectionElement>(null);
  const before = useRef(seats);
  useLayoutEffect(() => {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [place, seat] of seats.entries()) {
      const rows = before.current.indexOf(seat) - place;
      if (rows && !still) {
        const slide = { translate: [`0 ${rows * 100}%`, "0 0"] };
        body.current?.rows[place]?.animate(slide, { duration: 900, easing: "ease-in-out" });
      }
    }
    before.current = seats;
  }, [seats.join()]);
  return body;
}
