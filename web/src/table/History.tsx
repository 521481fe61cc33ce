import { t } from "@lingui/core/macro";
import { signed } from "../ui/format";
import "../ui/lists.css";
import { useEffect, useState } from "preact/hooks";
import { markReplayOrigin, replayLink } from "../browser/routes";
import type { Evening, Result, Standing } from "../generated/protocol";
import { useAbout } from "../net/about";
import { fetchJson, type Refusal } from "../net/api";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useTable } from "./context";

/** A table's standings, and each finished game with its replay. */
export default function History() {
  const games = useAbout()?.games;
  const titleOf = (game: string) => games?.find(({ name }) => name === game)?.title ?? game;
  const { code, matches_finished } = useTable().state.table;
  const [evening, setEvening] = useState<Evening | null>(null);
  const [problem, setProblem] = useState("");
  const load = (shown: Result[]) =>
    fetchJson<Evening>(`tables/${code}/matches${shown.length ? `?before=${shown.at(-1)?.match}` : ""}`).then(
      (answer) => {
        setEvening({ ...answer, matches: [...shown, ...answer.matches] });
        setProblem("");
      },
      (refusal: Refusal) => setProblem(refusal.message),
    );
  useEffect(() => void load([]), [matches_finished]);
  if (!evening) return <p role="status">{problem || t`Counting…`}</p>;
  return (
    <>
      <Standings standings={evening.standings} />
      <h3>{t`The games`}</h3>
      <ul class="game-list">
        {evening.matches.map((result) => (
          <li key={result.match}>
            <a href={replayLink(code, result.match)} onClick={markReplayOrigin}>
              <span>
                <b>{titleOf(result.game)}</b> <small>{t`game ${{ number: result.match }}`}</small>
                <Scoreline result={result} />
              </span>
              <span class="tag">{t`Replay`}</span>
            </a>
          </li>
        ))}
      </ul>
      {problem && <p role="alert">{problem}</p>}
      {evening.more && <Button onClick={() => load(evening.matches)}>{t`Earlier games`}</Button>}
    </>
  );
}

function Standings({ standings }: { standings: Standing[] }) {
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {t`Standings`}
          </th>
          <th scope="col">{t`Wins`}</th>
          <th scope="col">{t`Games`}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ place, name, bot, member, wins, played }) => (
          <tr key={`${bot}${name}`} data-leads={place === 1}>
            <td>{place}</td>
            <th scope="row">
              <bdi>{name}</bdi> {bot && <Icon name="bot" label={t`bot`} />}
              {!bot && member === null && (
                <span class="tag">{t({ message: "left", comment: "This player has left the table." })}</span>
              )}
            </th>
            <td>{wins}</td>
            <td>{played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Scoreline({ result: { players, totals, winners } }: { result: Result }) {
  const best = totals[winners[0] ?? 0] ?? 0;
  const behind = (seat: number) => Math.abs((totals[seat] ?? 0) - best);
  const seats = players.map((_, seat) => seat).sort((one, other) => behind(one) - behind(other));
  return (
    <span class="scoreline">
      {seats.map((seat) => (
        <span key={seat}>
          {winners.includes(seat) && <Icon name="crown" label={t`Winner:`} />} <bdi>{players[seat]}</bdi>{" "}
          <b>{signed(totals[seat])}</b>
        </span>
      ))}
    </span>
  );
}
