import "./print.css";
import { GAMES } from "../games";
import { useLazy } from "../kit/lazy";
import { BoxLid } from "../shell/BoxLid";
import { useFocusRescue, usePage } from "../shell/page";
import type { GameUi } from "../table/game";
import { KitForm } from "./KitForm";
import { printPartOf } from "./parts";

export default function PrintPage({ path }: { path: string[] }) {
  const offered = GAMES.filter(({ name }) => printPartOf(name));
  const game = offered.find(({ name }) => name === path[0]);
  usePage(game ? `Print and play ${game.title}` : "Print and play", game?.name);
  useFocusRescue();
  return game ? <GameKit key={game.name} game={game} /> : <Shelf games={offered} />;
}

function Shelf({ games }: { games: GameUi[] }) {
  return (
    <main class="front home print" tabIndex={-1}>
      <h1>Print and play</h1>
      <p>A whole game. Just add scissors.</p>
      <div class="boxes">
        {games.map((game) => (
          <a key={game.name} class="box" data-box={game.name} href={`#/print/${game.name}`}>
            <BoxLid game={game} verb="Print" />
          </a>
        ))}
      </div>
      <a class="button" href="#/">
        Front page
      </a>
    </main>
  );
}

function GameKit({ game: { name, Logo } }: { game: GameUi }) {
  const part = useLazy(printPartOf(name));
  return (
    <main class="front print kit" tabIndex={-1}>
      <h1>
        Print <Logo />
      </h1>
      {part === "failed" ? (
        <p class="panel" role="alert">
          Can’t load this page. Check your Wi-Fi, and reload.
        </p>
      ) : (
        part && (
          <part.Kit>
            {(options, fields) => (
              <KitForm game={name} options={{ ...options }} sample={<part.Sample />}>
                {fields}
              </KitForm>
            )}
          </part.Kit>
        )
      )}
      <div class="row">
        <a class="button" href="#/print">
          Print another game
        </a>
        <a class="button" href="#/">
          Front page
        </a>
      </div>
    </main>
  );
}
