import "./recap.css";
import { t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "../../games";
import type { MemberInfo, Recap, Scene } from "../../generated/protocol";
import { fetchJson, type Refusal } from "../../net/api";
import { isAway, memberAt, type Table, TableContext, useTable, waitingSeats } from "../../table/context";
import { note, useVisit } from "../../table/seats";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toast } from "../../ui/messages";
import { useUnchangedFor } from "../../ui/timers";
import { recapWanted } from "./recapWanted";

const AWAY_MS = 1500;
const SLOW_MS = 20_000;

/** What a table that is played over days adds to a player's screen. */
export function OverDays({ live }: { live: boolean }) {
  return (
    <>
      <Missed />
      {live && <Nudges />}
    </>
  );
}

function Nudges() {
  const { state, locals, ask } = useTable();
  const awaited = (state.pulse.pause ? [] : waitingSeats(state))
    .flatMap((seat) => memberAt(state, seat) ?? [])
    .filter((member) => !member.bot && !member.stand_in);
  const by = locals.find((member) => member.seat !== null);
  // Somebody who is still choosing is not the one kept waiting, and their screen should hold still.
  const targets = by && !awaited.some((member) => locals.includes(member)) ? awaited : [];
  const away = targets.some((member) => isAway(state, member));
  const settled = useUnchangedFor(targets.map(({ id }) => id).join() || null, away ? AWAY_MS : SLOW_MS);
  if (!settled) return null;
  const nudge = ({ id, name }: MemberInfo) =>
    ask({ type: "nudge", member: id }, by).then((done) => done && toast(t`You have nudged ${name}.`));
  return (
    <div class="notice">
      <span>{t`You can close this page and come back later.`}</span>
      {targets.map((member) => (
        <Button key={member.id} onClick={() => nudge(member)}>{t`Nudge ${{ name: member.name }}`}</Button>
      ))}
    </div>
  );
}

/** Offers the end of a round that went by while this device was not showing it. */
function Missed() {
  const { state, locals } = useTable();
  const { code, match, recap: round } = state.table;
  const end = round ? `${match}.${round}` : null;
  const seen = useVisit(code)?.sawEnd === end;
  const [recap, setRecap] = useState<Recap | null>(null);
  const dismiss = () => end && note(code, { sawEnd: end });
  const before = useRef(state);
  useEffect(() => {
    const justPaused = before.current.pulse.pause && before.current.seq + 1 === state.seq;
    if (!document.hidden && (justPaused || (state.finished && state.pulse.pause))) dismiss();
  }, [end]);
  useEffect(() => {
    before.current = state;
  });
  const show = () =>
    fetchJson<Recap>(`tables/${code}/recap`).then(
      (answer) => {
        dismiss();
        if (answer.scenes.length) setRecap(answer);
        else toast(t`The last round is on the screen now.`);
      },
      (refusal: Refusal) => toast(refusal.message),
    );
  useEffect(() => recapWanted.listen(show));
  // The wait lets the effect above note a round that was seen, so that the offer does not flash up.
  const missed = useUnchangedFor(seen || locals.every(({ seat }) => seat === null) ? null : end, 0);
  return (
    <div class="notices" aria-live="polite">
      {missed && !state.pulse.pause && (
        <div class="notice">
          <Button primary onClick={show}>{t`See how round ${{ round: round ?? 0 }} ended`}</Button>
          <IconButton icon="close" label={t`Skip it`} onClick={dismiss} />
        </div>
      )}
      {recap && <RecapDialog recap={recap} onClose={() => setRecap(null)} />}
    </div>
  );
}

function RecapDialog({ recap: { round, scenes }, onClose }: { recap: Recap; onClose: () => void }) {
  // As it was on opening, since the table may move on to another game meanwhile.
  const [table] = useState(useTable());
  const [index, setIndex] = useState(0);
  const { Screen } = gameNamed(table.state.table.game);
  const scene = scenes[index];
  const last = index === scenes.length - 1;
  return (
    <Dialog title={t`Round ${round}`} onClose={onClose}>
      <div class="recap">
        {scene && (
          <TableContext.Provider value={showing(table, scene)}>
            <Screen key={index} />
          </TableContext.Provider>
        )}
      </div>
      <div class="actions">
        {scenes.length > 1 && <Button off={!index} onClick={() => setIndex(index - 1)}>{t`Back`}</Button>}
        <Button primary onClick={last ? onClose : () => setIndex(index + 1)}>
          {last ? t`Back to the game` : t`Next`}
        </Button>
      </div>
    </Dialog>
  );
}

/** The table as a spectator saw it then, with nothing to play. */
function showing(table: Table, { name, step, lead, waiting_on, view }: Scene): Table {
  const pause = { name, step, lead, key: "", ready: [], ms: 0, ms_left: 0 };
  const pulse = { ...table.state.pulse, pause, countdowns: [] };
  const watching = { seat: null, member: null, prompt: null, legal: [] };
  return {
    ...table,
    state: { ...table.state, ...watching, view, waiting_on, finished: !waiting_on.length, pulse },
    locals: [],
    host: undefined,
    head: undefined,
    replay: { playing: false, stepped: false },
  };
}
