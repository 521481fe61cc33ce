import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "preact/hooks";
import { said, text } from "../../browser/messages";
import { GAMES, gameNamed } from "../../games";
import type { State } from "../../generated/protocol";
import { useAbout, useOutline } from "../../net/about";
import { inCrowd, memberById, useTable } from "../../table/context";
import { levelName } from "../../table/levels";
import { Prompt } from "../../table/Prompt";
import { StandingsStrip } from "../../table/Standings";
import { useStart } from "../../table/start";
import { Button } from "../../ui/Button";
import { Scroll } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Invite } from "./Invite";
import { useGroup, usePicker, useRoom } from "./lazyParts";
import { People } from "./People";
import { SetUps } from "./SetUps";
import { ShareDialog } from "./ShareDialog";
import { TableSettings } from "./TableSettings";

export function Lobby() {
  const { state, locals, tv, host } = useTable();
  const room = useRoom(state.table.room);
  const picker = usePicker(locals.length);
  const { title, name, LobbyPanel } = gameNamed(state.table.game);
  const outline = useOutline(name);
  const [chosenLevel, setLevel] = useState("normal");
  const level = outline?.bot_levels.includes(chosenLevel) ? chosenLevel : "normal";
  const { missing, cannot_start, cannot_start_wording } = state.table;
  const start = useStart(level);
  const hostName = memberById(state, state.pulse.host)?.name;
  const ready = host ? (
    t`Start when everyone is in.`
  ) : (
    <Trans>
      Waiting for <bdi>{hostName}</bdi> to start.
    </Trans>
  );
  const outside = state.crowd?.own?.held
    ? t`The host has yet to allow your name.`
    : t`You’re in the crowd. When the game starts, you guess along.`;
  const short = host
    ? plural(missing, {
        one: "Invite your friends, or start with a bot.",
        other: "Invite your friends, or start with # bots.",
      })
    : t`Waiting for more players.`;
  return (
    <div class="screen">
      <Prompt>
        {inCrowd(state)
          ? outside
          : missing
            ? short
            : cannot_start
              ? said(cannot_start, cannot_start_wording)
              : ready}
      </Prompt>
      <Scroll class={state.table.room && tv ? "lobby for-room" : "lobby"} label={t`The table`}>
        <div class="panel">
          <Invite />
          {locals.some((member) => !member.sits_out) && (
            <div class="pick-character">{picker && <picker.Picker />}</div>
          )}
        </div>
        {state.table.room ? room && <room.Seating /> : <Players level={level} setLevel={setLevel} />}
        {locals.length ? (
          <div class="folds">
            {LobbyPanel && <LobbyPanel />}
            <Setup />
          </div>
        ) : (
          !(state.table.room && tv) && <Poster />
        )}
      </Scroll>
      {(host || state.table.standings.length > 0) && (
        <div class="between">
          <div class="tonight">
            <StandingsStrip />
          </div>
          {host && (
            <div class="actions">
              <Button primary={!missing} off={!missing && cannot_start !== null} onClick={start}>
                {missing
                  ? plural(missing, { one: "Start with a bot", other: "Start with # bots" })
                  : t`Start ${title}`}
              </Button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function Players({ level, setLevel }: { level: string; setLevel: (level: string) => void }) {
  const { state, locals, host, ask } = useTable();
  const [sharing, setSharing] = useState(false);
  const group = useGroup(state.crowd?.size);
  const outline = useOutline(state.table.game);
  const count = state.players.length;
  const room = outline && locals.length > 0 && count < outline.most_players;
  return (
    <div class="panel">
      <h2>
        {t`Players`} <span class="quiet">{outline && t`${count} of ${{ most: outline.most_players }}`}</span>
      </h2>
      <People />
      {room && (
        <div class="row">
          {host && (
            <Button onClick={() => ask({ type: "add_bot", level }, host)}>
              <Icon name="bot" /> {t`Add a bot`}
            </Button>
          )}
          <Button onClick={() => setSharing(true)}>
            <Icon name="plus" /> {t`Share this device`}
          </Button>
        </div>
      )}
      {room && host && outline.bot_levels.length > 1 && (
        <Choice
          label={t`Next bot`}
          value={level}
          choices={outline.bot_levels.map((level) => [level, levelName(level)])}
          onChange={setLevel}
        />
      )}
      {group && <group.CrowdInLobby />}
      {sharing && <ShareDialog onClose={() => setSharing(false)} />}
    </div>
  );
}

const atEachTable = ({ players, table: { room } }: State) =>
  Math.ceil(players.length / (room ? room.plan.length || room.fewest_tables : 1));

function Setup() {
  const { state, host, head, ask } = useTable();
  const { Options, name } = gameNamed(state.table.game);
  const { options, settings } = state.table;
  const about = useAbout();
  const switchTo = (game: string) => {
    const opening = gameNamed(game).opening?.(about?.games.find((outline) => outline.name === game));
    const family_filter = settings.house?.family_filter;
    const kept =
      family_filter !== undefined && "family_filter" in gameNamed(game).defaultHouse ? { family_filter } : {};
    const house = { ...opening?.house, ...kept };
    return ask(
      { type: "configure", game, options: opening?.options, settings: { ...settings, house } },
      host,
    );
  };
  return (
    <Fold name="options" title={t`Options`} gist={t`The game, its rounds and its pace`}>
      <Choice<string>
        label={t`Game`}
        value={name}
        choices={GAMES.map((game) => [game.name, game.title])}
        onChange={host && switchTo}
      />
      {head && <SetUps />}
      <Options
        options={options}
        players={atEachTable(state)}
        change={host && ((options) => ask({ type: "amend", game: name, options }, host))}
      />
      <TableSettings />
    </Fold>
  );
}

function Poster() {
  const { state } = useTable();
  const { Art, tagline } = gameNamed(state.table.game);
  return (
    <div class="panel poster">
      <span class="box-art" aria-hidden="true">
        <Art />
      </span>
      <h2>{text(tagline)}</h2>
    </div>
  );
}
