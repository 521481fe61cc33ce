import type { PadKeys } from "../generated/protocol";
import { Button } from "../kit/Button";
import { Scroll } from "../kit/Dialog";
import { useMemory } from "../kit/memory";
import { call } from "../net/api";
import { useHosting } from "../shell/hosting";
import { useOutline } from "../table/about";
import type { GameUi, Options } from "../table/game";
import { Names, Rules } from "./Arrangement";
import { Frame, NoSheet } from "./Frame";
import { usePadUi } from "./game";
import { padLink } from "./keeper";
import { keep } from "./kept";

const NOBODY: string[] = [];
const USUAL: Options = {};

export function NewPad({ game: { name: game, title } }: { game: GameUi }) {
  const ui = usePadUi(game);
  const outline = useOutline(game);
  const { host, dialog } = useHosting();
  // The same people tend to play again, by the same house rules.
  const [typed, setTyped] = useMemory("pad-players", NOBODY);
  const [options, setOptions] = useMemory(`pad-options.${game}`, USUAL);
  if (!ui || ui === "failed" || !outline) return <NoSheet failed={ui === "failed"} />;

  const { fewest_players: fewest, most_players: most } = outline;
  const names = Array.from({ length: Math.max(fewest, typed.length) }, (_, seat) => typed[seat] ?? "");
  const players = names.map((name) => name.trim()).filter(Boolean);
  const fits = players.length >= fewest && players.length <= most;
  const rename = (next: string[]) => {
    setTyped(next);
    if (options.first !== undefined) setOptions({ ...options, first: undefined });
  };
  const start = async (password: string | null) => {
    const keys = await call<PadKeys>("pads", { game, players, options, password });
    keep({ ...keys, game, players, made: Date.now(), progress: "Round 1" });
    setTyped(players);
    setOptions({ ...options, first: undefined, rounds: undefined });
    location.replace(padLink(keys.code));
  };
  return (
    <Frame game={game} subtitle="New score pad" back="#/pad">
      <div class="screen pad-narrow">
        <Scroll class="pad-stack" label="Players and rules">
          <section class="panel">
            <h2>Who’s playing?</h2>
            <p class="quiet">
              Go round the table. {title} is for {fewest} to {most}.
            </p>
            <Names names={names} change={rename} range={[fewest, most]} />
          </section>
          <section class="panel">
            <h2>Rules</h2>
            <Rules ui={ui} players={players} options={options} change={setOptions} />
          </section>
        </Scroll>
        <div class="actions">
          <Button primary off={!fits} onClick={() => host(start)}>
            Start scoring
          </Button>
        </div>
      </div>
      {dialog}
    </Frame>
  );
}
