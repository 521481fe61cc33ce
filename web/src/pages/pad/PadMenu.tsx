import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { useStored } from "../../browser/storage";
import { erase, type PadEditor } from "../../pad/editor";
import type { PadUi } from "../../pad/game";
import { type StoredPad, usePadDraft } from "../../pad/stored";
import type { Options } from "../../table/options";
import { Button, ConfirmButton } from "../../ui/Button";
import { Toggle } from "../../ui/fields";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { Names, Rules } from "./Setup";
import { Unsaved } from "./Unsaved";

export function PadMenu(props: { pad: StoredPad; editor: PadEditor; ui: PadUi; close: () => void }) {
  const { pad, editor, ui, close } = props;
  const { sheet } = editor;
  const [sound, setSound] = useStored("sound", true);
  const [editing, setEditing] = useState(false);
  if (editing) return <Arranging editor={editor} ui={ui} close={close} />;
  const played = sheet.rounds.length;
  return (
    <>
      <DeviceLanguage label={t`Language`} />
      <Toggle label={t`Sound and vibration`} value={sound} onChange={setSound} />
      <Button onClick={() => setEditing(true)}>{t`Change names and rules`}</Button>
      <Button onClick={editor.download}>{t`Save as a spreadsheet (CSV)`}</Button>
      {played > 0 && sheet.starter !== null && (
        <ConfirmButton
          sure={t`Stop after round ${{ round: played }}?`}
          onClick={async () =>
            (await editor.change({ type: "arrange", options: { rounds: played } })) && close()
          }
        >
          {t`Finish the game early`}
        </ConfirmButton>
      )}
      <a class="button" href={`#/pad/new/${sheet.game}`}>
        {t`New pad`}
      </a>
      <ConfirmButton
        sure={t`Delete it for good?`}
        onClick={() => erase(pad).then((gone) => gone && location.replace("#/pad"))}
      >
        {t`Delete this pad`}
      </ConfirmButton>
      {editor.doubt && <p class="bad">{editor.doubt}</p>}
    </>
  );
}

/** The draft has only the options that were changed, so it cannot undo a later change to another. */
interface Arrangement {
  players?: string[];
  options?: Options;
}

function Arranging({ editor, ui, close }: { editor: PadEditor; ui: PadUi; close: () => void }) {
  const { sheet } = editor;
  const [draft, setDraft] = usePadDraft<Arrangement>(sheet, "arrange");
  const players = draft?.players ?? sheet.players;
  const options = { ...sheet.options, ...draft?.options };
  const changed = (chosen: Options) =>
    Object.entries(chosen).filter(([name, value]) => value !== sheet.options[name]);
  const differs =
    changed(options).length > 0 || players.some((name, seat) => name.trim() !== sheet.players[seat]);
  const save = async () => {
    if (!(await editor.change({ type: "arrange", ...draft }))) return;
    setDraft(undefined);
    close();
  };
  return (
    <>
      <Names names={players} change={(players) => setDraft({ ...draft, players })} />
      {sheet.match > 1 && (
        <p class="quiet small">{t`Earlier games, and their wins, stay with the old names.`}</p>
      )}
      <Rules
        ui={ui}
        players={players}
        options={options}
        change={(chosen) => setDraft({ ...draft, options: Object.fromEntries(changed(chosen)) })}
      />
      <Button primary off={editor.saving} onClick={save}>
        {t`Save changes`}
      </Button>
      {editor.doubt ? (
        <p class="bad">{editor.doubt}</p>
      ) : (
        differs && <Unsaved undo={() => setDraft(undefined)} />
      )}
    </>
  );
}
