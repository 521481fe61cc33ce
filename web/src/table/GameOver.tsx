import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { markReplayOrigin, replayLink } from "../browser/routes";
import { Button, ConfirmButton, IconButton } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { nameAt, namingWinners, signed, whoWon } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Sentence } from "../ui/Sentence";
import { byWatchLink, memberById, useTable } from "./context";
import { dialogWanted } from "./dialogs";
import { useFeedback } from "./feedback";
import { Player } from "./Player";
import { ranking } from "./ranking";
import { StandingsStrip } from "./Standings";
import { useStart } from "./start";

const SHORT_HEADLINE = 18;

interface Result {
  totals: number[];
  winners: number[];
  lowestWins?: boolean;
  children?: ComponentChildren;
}

export function Winners({ totals, winners, lowestWins, children }: Result) {
  const { state, podium } = useTable();
  const { play, announce } = useFeedback();
  const headline = whoWon(state, winners);
  useEffect(() => {
    if (podium?.seen) return;
    play("win");
    announce(namingWinners(state, winners));
  }, []);
  return (
    <section class="winners panel">
      {!podium?.seen && <Confetti />}
      <h2 data-long={headline.length > SHORT_HEADLINE}>
        <Icon name="crown" />
        <span>
          <Sentence keep={winners.map((seat) => nameAt(state, seat))}>{headline}</Sentence>
        </span>
      </h2>
      <ol>
        {ranking(totals, lowestWins).map(({ seat, place }) => (
          <li key={seat} data-won={winners.includes(seat)}>
            <span class="place">{place}</span>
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
export function AfterGame() {
  const { state, room, replay, podium } = useTable();
  if (replay || byWatchLink(state)) return null;
  const watch = (
    <>
      {podium && <IconButton icon="crown" label={t`Podium and awards`} onClick={podium.open} />}
      <a class="button" href={replayLink(state.table.code, state.table.match)} onClick={markReplayOrigin}>
        {t`Watch replay`}
      </a>
    </>
  );
  if (room) {
    return (
      <div class="actions">
        {watch}
        <Button primary onClick={() => dialogWanted.send("room")}>{t`All tables and standings`}</Button>
      </div>
    );
  }
  return (
    <div class="between">
      <div class="tonight">
        <StandingsStrip />
        {watch}
      </div>
      <NextGame />
    </div>
  );
}

function NextGame() {
  const { state, host, head, ask } = useTable();
  const start = useStart();
  if (!host) {
    const name = memberById(state, state.pulse.host)?.name;
    return (
      <p class="actions quiet">
        <span>
          {name ? (
            <Trans>
              <bdi>{name}</bdi> can start another game.
            </Trans>
          ) : (
            t`The host can start another game.`
          )}
        </span>
      </p>
    );
  }
  return (
    <div class="actions">
      <ConfirmButton sure={t`To the lobby?`} onClick={() => ask({ type: "reopen" }, host)}>
        {t`Change game`}
      </ConfirmButton>
      {head && Boolean(state.crowd?.size) && (
        <ConfirmButton sure={t`To the lobby?`} onClick={() => ask({ type: "rotate" }, head)}>
          {t`Rotate the seats`}
        </ConfirmButton>
      )}
      <ConfirmButton primary sure={t`Deal now?`} onClick={start}>
        {t`Play again`}
      </ConfirmButton>
    </div>
  );
}
