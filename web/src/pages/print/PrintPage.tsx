import "./print.css";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { usePage, useRestoreFocus } from "../../browser/page";
import { GAMES } from "../../games";
import type { GameUi } from "../../games/game";
import { useLazy } from "../../ui/lazy";
import { BoxLid } from "../shared/BoxLid";
import { KitForm } from "./KitForm";

export default function PrintPage({ path }: { path: string[] }) {
  const offered = GAMES.filter((game) => game.loadPrint);
  const game = offered.find(({ name }) => name === path[0]);
  usePage(game ? t`Print and play ${{ title: game.title }}` : t`Print and play`, game?.name);
  useRestoreFocus();
  return game ? <GameKit key={game.name} game={game} /> : <GamePicker games={offered} />;
}

function GamePicker({ games }: { games: GameUi[] }) {
  return (
    <main class="front home print" tabIndex={-1}>
      <h1>{t`Print and play`}</h1>
      <p>{t`A whole game. Just add scissors.`}</p>
      <div class="boxes">
        {games.map((game) => (
          <a key={game.name} class="box" data-box={game.name} href={`#/print/${game.name}`}>
            <BoxLid game={game} label={t`Print ${{ title: game.title }}.`} />
          </a>
        ))}
      </div>
      <a class="button" href="#/">
        {t`Front page`}
      </a>
    </main>
  );
}

function GameKit({ game: { name, Logo, loadPrint } }: { game: GameUi }) {
  const part = useLazy(loadPrint);
  return (
    <main class="front print kit" tabIndex={-1}>
      <h1>
        <Trans>
          Print <Logo />
        </Trans>
      </h1>
      {part === "failed" ? (
        <p class="panel" role="alert">
          {t`Can’t load this page. Check your Wi-Fi, and reload.`}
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
          {t`Print another game`}
        </a>
        <a class="button" href="#/">
          {t`Front page`}
        </a>
      </div>
    </main>
  );
}
