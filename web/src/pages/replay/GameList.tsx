import "../../ui/lists.css";
import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { language, listOf } from "../../browser/messages";
import { usePage } from "../../browser/page";
import { markReplayOrigin, replayLink, tableLink } from "../../browser/routes";
import { titleOf } from "../../games";
import { leaveTable } from "../../table/leaving";
import { forgetGame, type Played, refreshPlayed, usePlayed } from "../../table/played";
import { useVisits } from "../../table/seats";
import { ConfirmButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/messages";

// The server counts each table that is gone as a wrong guess at a code.
const MOST_LOOK_UPS = 5;

const when = (at: number) =>
  new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** The games that this device played or left unfinished, and the way to open a record. */
export function GameList({ open }: { open: (file: File) => void }) {
  usePage(`${t`Your games`} · gamenight`);
  const [played, visits] = [usePlayed(), useVisits()];
  const unfinished = played.filter((game) => !game.finished);
  const finished = played.filter((game) => game.finished);
  const seats = visits.filter(({ code }) => !unfinished.some((game) => game.code === code));
  const gone = useRefresh([...played.filter((game) => !game.winners), ...visits, ...finished]);
  return (
    <main class="front game-lists" tabIndex={-1}>
      <h1>{t`Your games`}</h1>
      <div class="row">
        <a class="button" href="#/">
          {t`Front page`}
        </a>
        <OpenRecord open={open} />
      </div>
      <p class="quiet small" role="status">
        {gone.length > 0
          ? plural(
              { count: gone.length },
              {
                one: `No longer on the server, so taken off this list: table ${{ codes: listOf(gone) }}.`,
                other: `No longer on the server, so taken off this list: tables ${{ codes: listOf(gone) }}.`,
              },
            )
          : t`Only this device has this list. Nobody else can see it.`}
      </p>
      {!played.length && !visits.length && (
        <p class="panel">{t`Nothing yet. The games you play will be here.`}</p>
      )}
      <Section title={t`Unfinished`}>
        {unfinished.map((game) => {
          const forget = async () => (await giveUp(game.code)) && forgetGame(game);
          return <GameRow key={`${game.code}${game.match}`} game={game} forget={forget} />;
        })}
      </Section>
      <Section title={t`Finished`}>
        {finished.map((game) => (
          <GameRow key={`${game.code}${game.match}`} game={game} forget={() => forgetGame(game)} />
        ))}
      </Section>
      <Section title={t`Tables where you have a seat`}>
        {seats.map(({ code, at }) => (
          <li key={code}>
            <a href={tableLink(code)}>
              <span>
                <b>{t`Table ${code}`}</b> {at && <small>{when(at)}</small>}
              </span>
              <span class="tag">{t`Go back`}</span>
            </a>
            <Forget label={t`Forget table ${code}`} sure={t`Give up the seat?`} forget={() => giveUp(code)} />
          </li>
        ))}
      </Section>
    </main>
  );
}

async function giveUp(code: string): Promise<boolean> {
  const gone = await leaveTable(code);
  if (!gone) toast(t`Can’t reach the game, so you still have that seat. Try again later.`);
  return gone;
}

/** Asks about the first few tables, one at a time. Returns the codes of those that are gone. */
function useRefresh(known: { code: string }[]): string[] {
  const [gone, setGone] = useState<string[]>([]);
  useEffect(() => {
    const codes = [...new Set(known.map(({ code }) => code))].slice(0, MOST_LOOK_UPS);
    const askInTurn = async () => {
      for (const code of codes) if (!(await refreshPlayed(code))) setGone((old) => [...old, code]);
    };
    void askInTurn();
  }, []);
  return gone;
}

function OpenRecord({ open }: { open: (file: File) => void }) {
  useEffect(() => {
    const drag = (event: DragEvent) => {
      event.preventDefault();
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) open(file);
    };
    const kinds = ["dragover", "drop"] as const;
    for (const kind of kinds) addEventListener(kind, drag);
    return () => {
      for (const kind of kinds) removeEventListener(kind, drag);
    };
  }, []);
  return (
    <label class="button primary picker">
      {t`Open a record`}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) open(file);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (!children.length) return null;
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul class="game-list">{children}</ul>
    </section>
  );
}

function GameRow({ game, forget }: { game: Played; forget: () => void }) {
  const { code, match, finished, players, winners, at } = game;
  const title = titleOf(game.game);
  return (
    <li>
      <a href={finished ? replayLink(code, match) : tableLink(code)} onClick={markReplayOrigin}>
        <span>
          <b>{title}</b> <small>{when(at)}</small>
          <span class="scoreline">
            {players.map((name, seat) => (
              <span key={seat}>
                {winners?.includes(seat) && <Icon name="crown" label={t`Winner:`} />} <bdi>{name}</bdi>
              </span>
            ))}
          </span>
        </span>
        <span class="tag">{finished ? t`Replay` : t`Go back`}</span>
      </a>
      <Forget
        label={t`Forget ${title} at ${code}`}
        sure={finished ? t`Forget?` : t`Give up the seat?`}
        forget={forget}
      />
    </li>
  );
}

function Forget({ label, sure, forget }: { label: string; sure: string; forget: () => void }) {
  return (
    <ConfirmButton label={label} sure={sure} onClick={forget}>
      <Icon name="close" />
    </ConfirmButton>
  );
}
