import "./replay.css";
import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { usePage, useRestoreFocus } from "../../browser/page";
import { GAMES_LINK, momentLink, replayLink, type Viewpoint } from "../../browser/routes";
import { gameNamed, titleOf } from "../../games";
import type { State } from "../../generated/protocol";
import type { Refusal } from "../../net/api";
import { TableContext } from "../../table/context";
import { forgetTable } from "../../table/played";
import { nameAt } from "../../ui/format";
import { StatusPage } from "../shared/StatusPage";
import { Controls } from "./Controls";
import { GameIsOn } from "./GameIsOn";
import { ReplayBar } from "./ReplayBar";
import { replayTable } from "./replayTable";
import { type Frame, type Source, useSteps } from "./steps";

const STEP_MS = 1500;
const LONGEST_PAUSE_MS = 5000;
// Browsers allow only so many changes of address a minute.
const ADDRESS_MS = 400;

export function Replay({ source, start }: { source: Source; start: { viewpoint: Viewpoint; step: number } }) {
  const [viewpoint, setViewpoint] = useState(start.viewpoint);
  const [at, setAt] = useState({ step: start.step, stepped: false, playing: false });
  const [speed, setSpeed] = useState(1);
  const { frame, index, empty, waiting, problem } = useSteps(source, viewpoint, at.step);
  const last = (frame?.page.length ?? 1) - 1;
  const playing = at.playing && index < last;
  usePage(`${t`Replay`} · ${frame ? titleOf(frame.page.game) : "gamenight"}`, frame?.page.game);
  useRestoreFocus();

  useEffect(() => {
    if (!playing || waiting) return;
    const ms = Math.min(frame?.step.pause?.ms ?? STEP_MS, LONGEST_PAUSE_MS) / speed;
    const timer = setTimeout(() => setAt({ step: index + 1, stepped: true, playing }), ms);
    return () => clearTimeout(timer);
  }, [playing, waiting, index, speed]);

  useEffect(() => {
    if (source.file || waiting) return;
    const link = replayLink(source.code, source.match);
    const from = location.hash;
    const keepPlace = () =>
      location.hash === from && history.replaceState(null, "", momentLink(link, viewpoint, index));
    const timer = setTimeout(keepPlace, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [viewpoint, index, waiting]);

  useEffect(() => {
    if (problem?.code === "no_table" && !source.file) forgetTable(source.code);
  }, [problem]);

  if (!frame || problem?.code === "no_table") {
    const message = empty ? t`Nothing has been played in this record.` : problem && explain(problem, source);
    return (
      <StatusPage
        message={message ?? ""}
        waiting={t`Setting the table…`}
        back={[GAMES_LINK, t`Your games`]}
      />
    );
  }

  const { Screen } = gameNamed(frame.page.game);
  const table = replayTable(source, frame, { stepped: at.stepped, playing: at.playing });
  const goTo = (step: number) =>
    setAt({ step: Math.max(0, Math.min(step, last)), stepped: step === index + 1, playing: false });
  const toggle = () => setAt({ step: index < last ? index : 0, stepped: false, playing: !playing });
  return (
    <TableContext.Provider value={table}>
      <ReplayBar
        source={source}
        frame={frame}
        viewpoint={viewpoint}
        setViewpoint={setViewpoint}
        pause={() => goTo(index)}
      />
      <main class="room replay" tabIndex={-1} data-seq={frame.index} aria-busy={waiting}>
        <GameIsOn near={source.file ? undefined : source.code} />
        <Screen />
      </main>
      <footer class="replay-controls">
        <p class="caption" role="status" aria-live={playing ? "off" : "polite"}>
          {waiting ? (problem?.message ?? t`Loading…`) : caption(frame, table.state)}
        </p>
        <Controls
          page={frame.page}
          index={index}
          playing={playing}
          speed={speed}
          goTo={goTo}
          toggle={toggle}
          setSpeed={setSpeed}
        />
      </footer>
    </TableContext.Provider>
  );
}

function caption({ page, step: { entry }, index }: Frame, state: State): string {
  const who = typeof entry?.by === "number" ? nameAt(state, entry.by) : t`Chance`;
  const plain = entry ? `${who}: ${entry.type}.` : "";
  const cut = !page.finished && index === page.length - 1 ? ` ${t`The record ends here, unfinished.`}` : "";
  return (gameNamed(page.game).caption?.(entry, state) ?? plain) + cut;
}

function explain({ code, message }: Refusal, { file }: Source): string {
  if (code === "no_table")
    return t`This game’s table is gone, and its replays with it. It was deleted, or it expired.`;
  return file ? `${t`${{ file: file.name }} can’t be replayed.`} ${message}` : message;
}
