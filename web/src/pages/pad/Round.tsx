import { t } from "@lingui/core/macro";
import { useRef, useState } from "preact/hooks";
import { padLink } from "../../browser/routes";
import { play } from "../../browser/sound";
import { type PadEditor, usePresence } from "../../pad/editor";
import type { PadUi } from "../../pad/game";
import { usePadDraft } from "../../pad/stored";
import { toast } from "../../ui/messages";
import { Unsaved } from "./Unsaved";

/** Writing a round down, or correcting it. */
export function Round({ editor, ui, round }: { editor: PadEditor; ui: PadUi; round: number }) {
  const { sheet } = editor;
  const [typed, setDraft] = usePadDraft<unknown>(sheet, `round.${round}`);
  const [undos, setUndos] = useState(0);
  const present = usePresence();
  const saved = sheet.rounds[round - 1];
  const untouched = ui.draftOf(sheet.players.length, saved);
  const draft = typed ?? untouched;
  const meaning = JSON.stringify(ui.entryOf(draft));
  const latest = useRef(meaning);
  latest.current = meaning;
  // A draft outlives a save whose answer was lost, so only its content tells whether it is on the sheet.
  const differs = meaning !== JSON.stringify(ui.entryOf(untouched));

  const save = async () => {
    if (!(await editor.change({ type: "score", round, entry: { ...ui.entryOf(draft) } }))) return;
    if (!present.current) return toast(t`Round ${round} is saved.`);
    if (latest.current !== meaning) return toast(t`Round ${round} is saved, but not what you changed since.`);
    location.replace(padLink(sheet.code));
    setDraft(undefined);
    play("right");
    if (saved) toast(t`Round ${round} is corrected.`);
  };
  const undo = () => {
    setDraft(undefined);
    setUndos(undos + 1);
  };
  return (
    <>
      {saved && differs && !editor.doubt && <Unsaved undo={undo} />}
      <ui.RoundForm
        editor={editor}
        round={round}
        draft={draft}
        setDraft={setDraft}
        undos={undos}
        save={save}
      />
    </>
  );
}
