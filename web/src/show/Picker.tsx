import "./picker.css";
import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { Character, type CharacterName } from "../table/Character";
import { useTable } from "../table/context";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";

const names = (): Record<CharacterName, string> => ({
  fox: t`Fox`,
  owl: t`Owl`,
  frog: t`Frog`,
  cat: t`Cat`,
  bear: t`Bear`,
  octopus: t`Octopus`,
  rabbit: t`Rabbit`,
  dragon: t`Dragon`,
  pig: t`Pig`,
  ghost: t`Ghost`,
  cactus: t`Cactus`,
  alien: t`Alien`,
});

/** Everybody has a character from the start. This swaps it for another. */
export function Picker() {
  const { state, locals, ask } = useTable();
  const [open, setOpen] = useState(false);
  const [who, setWho] = useState<number | null>(null);
  const players = locals.filter((member) => member.seat !== null);
  const member = players.find(({ id }) => id === who) ?? players[0];
  if (!member) return null;
  const seat = member.seat ?? 0;
  const others = state.table.room ? [] : state.table.members.filter((one) => one !== member && !one.bot);
  const pick = (character: CharacterName) =>
    ask({ type: "pick", character }, member).then((done) => done && players.length === 1 && setOpen(false));
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Character seat={seat} /> {t`Pick your character`}
      </Button>
      {open && (
        <Dialog title={t`Pick your character`} onClose={() => setOpen(false)}>
          {players.length > 1 && (
            <Choice
              label={t`Player`}
              value={member.id}
              choices={players.map(({ id, name }) => [id, <bdi key={id}>{name}</bdi>])}
              onChange={setWho}
            />
          )}
          <ul class="cast">
            {(Object.entries(names()) as [CharacterName, string][]).map(([character, title]) => {
              const holder = others.find((one) => one.character === character);
              const own = member.character === character;
              return (
                <li key={character}>
                  <button
                    type="button"
                    aria-pressed={own}
                    disabled={Boolean(holder)}
                    onClick={() => pick(character)}
                  >
                    <Character seat={holder?.seat ?? seat} name={character} mood={own ? "done" : "calm"} />
                    {holder ? <bdi>{holder.name}</bdi> : <span>{title}</span>}
                  </button>
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}
