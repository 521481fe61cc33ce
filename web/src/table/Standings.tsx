import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import type { State } from "../generated/protocol";
import { Dialog } from "../ui/Dialog";
import { Fetched } from "../ui/Fetched";
import { byWatchLink, useTable } from "./context";

const ON_THE_STRIP = 8;

const loadHistory = () => import("./History");

/** The server counts a game at its last move, while the table is still being shown how it ended. */
const wouldSpoil = ({ finished, pulse }: State) => finished && pulse.pause !== null;

/** The evening's wins in a line. A tap opens the full standings, and each game's result. */
export function StandingsStrip() {
  const { state } = useTable();
  const { standings } = state.table;
  const [open, setOpen] = useState(false);
  if (!standings.length || wouldSpoil(state) || byWatchLink(state)) return null;
  const listed = standings.filter(({ member, wins }) => member !== null || wins > 0).slice(0, ON_THE_STRIP);
  return (
    <>
      <button type="button" class="standings-strip" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span class="strip-title">{t`Wins tonight`}</span>
        <span class="strip-people">
          {listed.map(({ name, bot, wins, place }) => (
            <span key={`${bot}${name}`} data-leads={place === 1}>
              <bdi>{name}</bdi> <b>{wins}</b>
            </span>
          ))}
        </span>
      </button>
      {open && <StandingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

export function StandingsDialog({ onClose }: { onClose: () => void }) {
  const { state } = useTable();
  return (
    <Dialog title={t`Tonight at this table`} onClose={onClose}>
      {wouldSpoil(state) ? (
        <p role="status">{t`No peeking! The standings are back once this game’s winners are shown.`}</p>
      ) : (
        <Fetched load={loadHistory}>{(history) => <history.default />}</Fetched>
      )}
    </Dialog>
  );
}
