import { useState } from "preact/hooks";
import { Button, ConfirmButton } from "../kit/Button";
import { Toggle } from "../kit/fields";
import { useMemory } from "../kit/memory";
import { Names, Rules } from "./Arrangement";
import type { PadUi } from "./game";
import { erase, type Keeper } from "./keeper";
import type { KeptPad } from "./kept";

export function PadMenu(props: { pad: KeptPad; keeper: Keeper; ui: PadUi; close: () => void }) {
  const { pad, keeper, ui, close } = props;
  const { sheet } = keeper;
  const [sound, setSound] = useMemory("sound", true);
  const [editing, setEditing] = useState(false);
  const [players, setPlayers] = useState(sheet.players);
  const [options, setOptions] = useState(sheet.options);
  const arrange = async (some: object) => (await keeper.change({ type: "arrange", ...some })) && close();
  if (editing) {
    return (
      <>
        <Names names={players} change={setPlayers} />
        <Rules ui={ui} players={players} options={options} change={setOptions} />
        <Button primary off={keeper.saving} onClick={() => arrange({ players, options })}>
          Save changes
        </Button>
      </>
    );
  }
  const played = sheet.rounds.length;
  return (
    <>
      <Toggle label="Sound and vibration" value={sound} onChange={setSound} />
      <Button onClick={() => setEditing(true)}>Change names and rules</Button>
      <Button onClick={keeper.download}>Save as a spreadsheet (CSV)</Button>
      {played > 0 && sheet.starter !== null && (
        <ConfirmButton
          sure={`Stop after round ${played}?`}
          onClick={() => arrange({ options: { rounds: played } })}
        >
          Finish the game early
        </ConfirmButton>
      )}
      <a class="button" href={`#/pad/new/${sheet.game}`}>
        New pad
      </a>
      <ConfirmButton
        sure="Delete it for good?"
        onClick={() => erase(pad).then((gone) => gone && location.replace("#/pad"))}
      >
        Delete this pad
      </ConfirmButton>
    </>
  );
}
