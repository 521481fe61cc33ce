import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { usePage } from "../../browser/page";
import { go, isPadCode, isWatchCode, MOVE_LINK, readCode, tableLink } from "../../browser/routes";
import { GAMES, gameNamed } from "../../games";
import { useAbout } from "../../net/about";
import { createTable, outlineTable, type Refusal } from "../../net/api";
import { EntryForm } from "../../ui/EntryForm";
import { DeviceLanguage } from "../../ui/LanguagePicker";
import { BoxLid } from "../shared/BoxLid";
import { usePasswordPrompt } from "../shared/password";
import { MyGames } from "./MyGames";

export function HomePage() {
  usePage("gamenight");
  const about = useAbout();
  const { withPassword, dialog } = usePasswordPrompt();
  const outlineOf = (game: string) => about?.games.find(({ name }) => name === game);
  const create = (game: string) => {
    const { options, house } = gameNamed(game).opening?.(outlineOf(game)) ?? {};
    return withPassword((password) =>
      createTable(game, password, options, house).then(({ code }) => go(tableLink(code))),
    );
  };
  return (
    <main class="front home" tabIndex={-1}>
      <DeviceLanguage />
      <h1 class="wordmark" translate={false}>
        game<span>night</span>
      </h1>
      <h2>{t`Pick a game. Friends join on their phones.`}</h2>
      <div class="boxes">
        {GAMES.map((game) => {
          const { name, title } = game;
          const outline = outlineOf(name);
          return (
            <button key={name} type="button" class="box" data-box={name} onClick={() => create(name)}>
              <BoxLid game={game} label={t`Play ${title}.`}>
                <b>
                  {outline
                    ? t`${{ fewest: outline.fewest_players }}–${{ most: outline.most_players }} players, or bots`
                    : "\u00a0"}
                </b>
              </BoxLid>
            </button>
          );
        })}
      </div>
      <CodeForm />
      <MyGames />
      <h2>{t`Or put the phones away`}</h2>
      <div class="row">
        <a class="button" href="#/print">
          {t`Print and play`}
        </a>
        <a class="button" href="#/pad">
          {t`Score pad`}
        </a>
      </div>
      {dialog}
      <p class="quiet small">{t`An unofficial, fan-made way to play. No account needed.`}</p>
    </main>
  );
}

function CodeForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const join = () => {
    if (typed.includes(`${MOVE_LINK}/`)) return go(typed.slice(typed.indexOf(MOVE_LINK)).trim());
    const code = readCode(typed);
    if (!code) return setProblem(t`Type the code that is on the host’s screen.`);
    if (isPadCode(code) || isWatchCode(code)) return go(tableLink(code));
    outlineTable(code).then(
      () => go(tableLink(code)),
      (refusal: Refusal) => setProblem(refusal.message),
    );
  };
  return (
    <EntryForm
      class="panel"
      label={<b>{t`Got a table code?`}</b>}
      box={{
        id: "code",
        class: "text-box code-box",
        placeholder: t`Code`,
        autocapitalize: "characters",
        value: typed,
      }}
      onType={setTyped}
      action={t`Join`}
      onSubmit={join}
      problem={problem}
    />
  );
}
