import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { GAMES_LINK, tableLink } from "../../browser/routes";
import { titleOf } from "../../games";
import type { HeldTable, TableStatus } from "../../generated/protocol";
import { myTables } from "../../net/api";
import { usePlayed } from "../../table/played";
import { useVisits } from "../../table/seats";

const MOST_TABLES = 3;
const REFRESH_MS = 60_000;

/** Kept fresh while the page is in sight. Null until the server has answered. */
function useStatuses(visits: HeldTable[]): TableStatus[] | null {
  const [statuses, setStatuses] = useState<TableStatus[] | null>(null);
  useEffect(() => {
    const look = () => visits.length && !document.hidden && myTables(visits).then(setStatuses, () => {});
    look();
    const timer = setInterval(look, REFRESH_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [visits.map(({ tokens }) => tokens).join()]);
  return statuses;
}

/** On the front page: every game that waits for you, the latest table, others to finish, and the way to the rest. */
export function MyGames() {
  const played = usePlayed();
  const visits = useVisits();
  const statuses = useStatuses(visits);
  const tables = visits
    .map(({ code }) => {
      const status = statuses?.find((status) => status.code === code);
      const remembered = played.find((game) => game.code === code && !game.finished);
      return {
        code,
        waiting: status?.waiting,
        open: status ? status.phase === "playing" && status : remembered,
      };
    })
    .filter(({ open }, index) => open || index === 0);
  const due = tables.filter(({ waiting }) => waiting);
  const listed = [...due, ...tables.filter(({ waiting }) => !waiting).slice(0, MOST_TABLES)];
  return (
    <nav class="my-games" aria-label={t`Your games`}>
      {listed.map(({ code, open, waiting }) => (
        <a key={code} class={waiting ? "button primary" : "button"} href={tableLink(code)}>
          {t`Back to table ${code}`}{" "}
          {open && (
            <small>
              {waiting
                ? t`${{ title: titleOf(open.game) }}, your turn`
                : t`${{ title: titleOf(open.game) }}, unfinished`}
            </small>
          )}
        </a>
      ))}
      <a class="button" href={GAMES_LINK}>
        {t`Your games and replays`}
      </a>
    </nav>
  );
}
