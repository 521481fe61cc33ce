import { t } from "@lingui/core/macro";
import { GAMES_LINK, tableLink } from "../../browser/routes";
import { titleOf } from "../../games";
import { usePlayed } from "../../table/played";
import { useVisits } from "../../table/seats";

const MOST_TABLES = 3;

/** On the front page: the latest table, any others with a game to finish, and the way to the rest. */
export function MyGames() {
  const played = usePlayed();
  const tables = useVisits()
    .map(({ code }) => ({ code, open: played.find((game) => game.code === code && !game.finished) }))
    .filter(({ open }, index) => open || index === 0);
  return (
    <nav class="my-games" aria-label={t`Your games`}>
      {tables.slice(0, MOST_TABLES).map(({ code, open }) => (
        <a key={code} class="button" href={tableLink(code)}>
          {t`Back to table ${code}`}{" "}
          {open && <small>{t`${{ title: titleOf(open.game) }}, unfinished`}</small>}
        </a>
      ))}
      <a class="button" href={GAMES_LINK}>
        {t`Your games and replays`}
      </a>
    </nav>
  );
}
