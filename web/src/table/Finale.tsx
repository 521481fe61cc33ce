import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ConfirmButton } from "../kit/Button";
import { Confetti } from "../kit/Confetti";
import { Icon } from "../kit/Icon";
import { signed } from "../kit/numbers";
import { leaveForReplay, replayLink } from "../replay/links";
import { memberById, type Named, namesAt, useTable } from "./context";
import { Player } from "./Player";
import { StandingsStrip } from "./Standings";
import { useStaging } from "./staging";
import { useStart } from "./starting";

const SHORT_HEADLINE = 18;
const LONGEST_HEADLINE = 36;

interface Result {
  totals: number[];
  winners: number[];
  lowestWins?: boolean;
  children?: ComponentChildren;
}

const namingWinners = (state: Named, winners: number[]) =>
  winners.length === state.players.length
    ? "Everybody shares the win!"
    : `${namesAt(state, winners)} ${winners.length > 1 ? "share the win!" : "wins!"}`;

/** Several long names would push the list that names them off a TV. */
export function whoWon(state: Named, winners: number[], longest = LONGEST_HEADLINE): string {
  const named = namingWinners(state, winners);
  return winners.length > 1 && named.length > longest ? "A shared win!" : named;
}

export function Winners({ totals, winners, lowestWins, children }: Result) {
  const { state } = useTable();
  const { play, announce } = useStaging();
  const headline = whoWon(state, winners);
  useEffect(() => {
    play("win");
    announce(namingWinners(state, winners));
  }, []);
  const merit = (seat: number) => (totals[seat] ?? 0) * (lowestWins ? -1 : 1);
  const seats = totals.map((_, seat) => seat).sort((one, other) => merit(other) - merit(one));
  return (
    <section class="winners panel">
      <Confetti />
      <h2 data-long={headline.length > SHORT_HEADLINE}>
        <Icon name="crown" />
        {headline}
      </h2>
      <ol>
        {seats.map((seat) => (
          <li key={seat} data-won={winners.includes(seat)}>
            <span class="place">{1 + seats.filter((other) => merit(other) > merit(seat)).length}</span>
            <Player seat={seat} />
            <b>{signed(totals[seat])}</b>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

/** What to do once the game is over. The table and its people stay. */
export function Encore() {
  const { state, replay } = useTable();
  if (replay) return null;
  return (
    <div class="between">
      <div class="tonight">
        <StandingsStrip />
        <a class="button" href={replayLink(state.table.code, state.table.match)} onClick={leaveForReplay}>
          Watch replay
        </a>
      </div>
      <NextGame />
    </div>
  );
}

function NextGame() {
  const { state, host, ask } = useTable();
  const start = useStart();
  if (!host) {
    return (
      <p class="actions quiet">
        <span>
          <bdi>{memberById(state, state.pulse.host)?.name ?? "The host"}</bdi> can start another game.
        </span>
      </p>
    );
  }
  return (
    <div class="actions">
      <ConfirmButton sure="To the lobby?" onClick={() => ask({ type: "reopen" }, host)}>
        Change game
      </ConfirmButton>
      <ConfirmButton primary sure="Deal now?" onClick={start}>
        Play again
      </ConfirmButton>
    </div>
  );
}
