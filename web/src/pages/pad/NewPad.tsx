import { t } from "@lingui/core/macro";
import { padLink } from "../../browser/routes";
import { useStored } from "../../browser/storage";
import type { GameUi } from "../../games/game";
import type { PadKeys } from "../../generated/protocol";
import { useOutline } from "../../net/about";
import { fetchJson } from "../../net/api";
import { FIRST_ROUND, storePad } from "../../pad/stored";
import type { Options } from "../../table/options";
import { Button } from "../../ui/Button";
import { Scroll } from "../../ui/Dialog";
import { usePasswordPrompt } from "../shared/password";
import { usePadUi } from "./games";
import { NoSheet, PadLayout } from "./PadLayout";
import { Names, Rules } from "./Setup";

const NOBODY: string[] = [];
const USUAL: Options = {};

export function NewPad({ game: { name: game, title, opening } }: { game: GameUi }) {
  const ui = usePadUi(game);
  const outline = useOutline(game);
  const { withPassword, dialog } = usePasswordPrompt();
  // The same people tend to play again, by the same house rules.
  const [typed, setTyped] = useStored("pad-players", NOBODY);
  const [kept, setOptions] = useStored(`pad-options.${game}`, USUAL);
  if (!ui || ui === "failed" || !outline) return <NoSheet failed={ui === "failed"} />;

  const { fewest_players: fewest, most_players: most } = outline;
  const names = Array.from({ length: Math.max(fewest, typed.length) }, (_, seat) => typed[seat] ?? "");
  const players = names.map((name) => name.trim()).filter(Boolean);
  // The names are shared with the other games' forms, where the starter may have been removed.
  const fresh = { ...opening?.(outline).options, ...kept };
  const options = Number(kept.first) >= players.length ? { ...fresh, first: undefined } : fresh;
  const fits = players.length >= fewest && players.length <= most;
  const rename = (next: string[]) => {
    setTyped(next);
    if (options.first !== undefined) setOptions({ ...options, first: undefined });
  };
  const start = async (password: string | null) => {
    const keys = await fetchJson<PadKeys>("pads", { game, players, options, password });
    storePad({ ...keys, game, players, made: Date.now(), progress: FIRST_ROUND });
    setTyped(players);
    setOptions({ ...options, first: undefined, rounds: undefined, language: undefined });
    location.replace(padLink(keys.code));
  };
  return (
    <PadLayout game={game} subtitle={t`New score pad`} back="#/pad">
      <div class="screen pad-narrow">
        <Scroll class="pad-stack" label={t`Players and rules`}>
          <section class="panel">
            <h2>{t`Who’s playing?`}</h2>
            <p class="quiet">{t`Go round the table. ${title} is for ${fewest} to ${most}.`}</p>
            <Names names={names} change={rename} range={[fewest, most]} />
          </section>
          <section class="panel">
            <h2>{t`Rules`}</h2>
            <Rules ui={ui} players={players} options={options} change={setOptions} />
          </section>
        </Scroll>
        <div class="actions">
          <Button primary off={!fits} onClick={() => withPassword(start)}>
            {t`Start scoring`}
          </Button>
        </div>
      </div>
      {dialog}
    </PadLayout>
  );
}
