import { useState } from "preact/hooks";
import { IconButton } from "../kit/Button";
import { Dialog } from "../kit/Dialog";
import { toast } from "../kit/messages";
import { play } from "../kit/sound";
import { Invitation } from "../shell/Invite";
import { useWakeLock } from "../shell/page";
import { Frame, NoSheet } from "./Frame";
import { type PadUi, usePadUi } from "./game";
import { isGone, type Keeper, padLink, useKeeper } from "./keeper";
import { type KeptPad, useJotting } from "./kept";
import { Overview } from "./Overview";
import { PadMenu } from "./PadMenu";
import { progress, roundsOf } from "./words";

/** The pad in its keeper's hands. */
export function Keeping({ pad, path }: { pad: KeptPad; path: string[] }) {
  const [keeper, trouble] = useKeeper(pad);
  const ui = usePadUi(pad.game);
  const [open, setOpen] = useState<"tv" | "menu" | null>(null);
  useWakeLock();
  if (!keeper || !ui || ui === "failed" || isGone(trouble)) {
    return <NoSheet trouble={trouble} failed={ui === "failed"} />;
  }
  const { sheet } = keeper;
  const playing = sheet.starter !== null;
  const round = path[0] === "round" ? Number.parseInt(path[1] ?? "", 10) : 0;
  const close = () => setOpen(null);

  let page = null;
  let subtitle = progress(sheet);
  if (round >= 1 && round <= sheet.rounds.length + Number(playing)) {
    page = <Round key={`${sheet.match}.${round}`} keeper={keeper} ui={ui} round={round} />;
    subtitle = sheet.rounds[round - 1] ? `Correcting round ${round}` : `Round ${round} of ${roundsOf(sheet)}`;
  } else if (path[0] === "deal" && ui.Dealing && playing) {
    page = <ui.Dealing keeper={keeper} />;
  }
  const tools = (
    <>
      <IconButton icon="tv" label="Show on a TV" onClick={() => setOpen("tv")} />
      <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
    </>
  );
  return (
    <Frame
      game={pad.game}
      subtitle={subtitle}
      back={page ? padLink(pad.code) : "#/pad"}
      tools={tools}
      trouble={trouble}
    >
      {page ?? <Overview key={sheet.match} keeper={keeper} ui={ui} />}
      {open === "tv" && (
        <Dialog title="Show on a TV" onClose={close}>
          <Invitation code={pad.code} route={padLink(pad.code, "tv")} canCopy />
          <p class="quiet">Any screen with this code can watch. Only this device can write.</p>
          <a class="button" href={padLink(pad.code, "tv")} target="_blank" rel="noopener">
            Open the scoreboard here
          </a>
        </Dialog>
      )}
      {open === "menu" && (
        <Dialog title={`Score pad ${pad.code}`} onClose={close}>
          <PadMenu pad={pad} keeper={keeper} ui={ui} close={close} />
        </Dialog>
      )}
    </Frame>
  );
}

function Round({ keeper, ui, round }: { keeper: Keeper; ui: PadUi; round: number }) {
  const { sheet } = keeper;
  const [jotted, jot] = useJotting<unknown>(sheet, `round.${round}`);
  const saved = sheet.rounds[round - 1];
  const save = async (entry: object) => {
    if (!(await keeper.change({ type: "score", round, entry: { ...entry } }))) return;
    location.replace(padLink(sheet.code));
    jot(undefined);
    play("right");
    if (saved) toast(`Round ${round} is corrected.`);
  };
  return (
    <>
      {saved && jotted !== undefined && (
        <p class="pad-unsaved">
          <span>Not saved yet</span>
          <button type="button" class="plain" onClick={() => jot(undefined)}>
            Undo my changes
          </button>
        </p>
      )}
      <ui.RoundForm
        keeper={keeper}
        round={round}
        draft={jotted ?? ui.draftOf(sheet.players.length, saved)}
        setDraft={jot}
        save={save}
      />
    </>
  );
}
