import { t } from "@lingui/core/macro";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Character } from "../table/Character";
import { usePauseStart } from "../table/clock";
import { TableContext, useTable } from "../table/context";
import { type Moment, readOnlyTable } from "../table/readOnlyTable";
import { Button, StepButton } from "../ui/Button";
import { useCues } from "../ui/timers";
import { useLesson } from "./learning";

/** A moment of a made-up game, as the first of three players sees it. */
export interface Scene extends Pick<Moment, "pause" | "legal"> {
  seconds: number;
  caption: string;
  view: object;
  draft?: object;
}

/** Plays scenes on the game's own screens, in step on every device, while the first deal waits. */
export function Demonstration({ scenes, Screen }: { scenes: Scene[]; Screen: ComponentType }) {
  const { state, tv, locals, ask } = useTable();
  const [here, showHere] = useState(false);
  const lengths = scenes.map(({ seconds }) => seconds * 1000);
  const seq = Math.min(useCues(lengths, usePauseStart()), scenes.length - 1);
  const knowsIt = !useLesson("demo") && locals.length === 1;
  const { pause } = state.pulse;
  useEffect(() => {
    if (knowsIt && pause && state.seat !== null) void ask({ type: "ready", pause: pause.key });
  }, []);
  const scene = scenes[seq];
  if (!scene) return null;
  if (state.pulse.tv && locals.length > 0 && !here) {
    return (
      <div class="screen look-up">
        <Character seat={state.seat ?? 0} />
        <h2>{t`Look at the TV!`}</h2>
        <p>{t`It’s showing how to play, in half a minute.`}</p>
        <div class="row">
          <Button onClick={() => showHere(true)}>{t`Show it here`}</Button>
          <Skip />
        </div>
      </div>
    );
  }
  const { caption, view, draft, seconds: _, ...rest } = scene;
  const players = [t`Fox`, t`Owl`, t`Frog`];
  const { game } = state.table;
  const table = readOnlyTable(
    {
      ...rest,
      view: { ...view },
      seq,
      seat: 0,
      waiting_on: [0],
      players,
      code: "",
      match: 0,
      game,
      options: {},
    },
    { playing: true, stepped: true, demo: { draft } },
  );
  return (
    <div class="demo">
      <div class="demo-caption">
        <p role="status">{caption}</p>
        {!tv && <Skip />}
      </div>
      <progress aria-label={t`How to play`} max={scenes.length} value={seq + 1} />
      <div class="demo-screen" inert>
        <TableContext.Provider value={table}>
          <Screen />
        </TableContext.Provider>
      </div>
    </div>
  );
}

/** The host's ends it for everybody. Otherwise it ends once every player has tapped theirs. */
function Skip() {
  const { state, locals, host, ask } = useTable();
  const { pause } = state.pulse;
  const seated = locals.filter(({ seat }) => seat !== null);
  if (!pause || !(host || seated.length)) return null;
  const done = !host && seated.every(({ seat }) => pause.ready.includes(seat ?? -1));
  const skip = () => {
    for (const member of host ? [host] : seated)
      void ask({ type: "ready", pause: pause.key, everybody: member === host }, member);
  };
  return (
    <StepButton off={done} onClick={skip}>
      {done ? t`Waiting…` : t`Skip`}
    </StepButton>
  );
}
