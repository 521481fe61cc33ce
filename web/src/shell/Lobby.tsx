import { useState } from "preact/hooks";
import { GAMES, gameNamed } from "../games";
import { Button } from "../kit/Button";
import { Dialog, Scroll } from "../kit/Dialog";
import { Choice } from "../kit/fields";
import { Icon } from "../kit/Icon";
import { memberById, useTable } from "../table/context";
import { Prompt } from "../table/Prompt";
import { Invite } from "./Invite";
import { NameForm } from "./Join";
import { People } from "./People";
import { useAbout } from "./page";
import { TableSettings } from "./TableSettings";

export function Lobby() {
  const { state, locals, host, ask } = useTable();
  const [adding, setAdding] = useState(false);
  const { code, cannot_start } = state.table;
  const game = gameNamed(state.table.game);
  const outline = useAbout()?.games.find(({ name }) => name === game.name);
  const count = state.players.length;
  const missing = (outline?.fewest_players ?? 0) - count;
  const full = count >= (outline?.most_players ?? Number.POSITIVE_INFINITY);
  const hostName = memberById(state, state.pulse.host)?.name;
  return (
    <div class="screen">
      <Prompt>
        {missing > 0
          ? `${missing} more ${missing > 1 ? "players" : "player"} needed. ${host ? "Invite friends or add a bot." : "Join in!"}`
          : (cannot_start ??
            (host ? (
              "Start when everyone is in."
            ) : (
              <>
                Waiting for <bdi>{hostName}</bdi> to start.
              </>
            )))}
      </Prompt>
      <Scroll class="lobby" label="The table">
        <div class="panel invite-panel">
          <Invite />
        </div>
        <div class="panel">
          <h2>
            Players <span class="quiet">{outline && `${count} of ${outline.most_players}`}</span>
          </h2>
          <People />
          {locals.length > 0 && !full && (
            <div class="row">
              {host && (
                <Button onClick={() => ask({ type: "add_bot" }, host)}>
                  <Icon name="bot" /> Add a bot
                </Button>
              )}
              <Button onClick={() => setAdding(true)}>
                <Icon name="plus" /> Share this device
              </Button>
            </div>
          )}
        </div>
        {locals.length ? <Setup /> : <Poster />}
      </Scroll>
      {host && (
        <div class="actions">
          <Button primary off={cannot_start !== null} onClick={() => ask({ type: "start" }, host)}>
            Start {game.title}
          </Button>
        </div>
      )}
      {adding && (
        <Dialog title="Share this device" onClose={() => setAdding(false)}>
          <NameForm code={code} label="Who else is playing here?" onSeated={() => setAdding(false)} />
          <p class="quiet">You’ll pass it round, and a curtain will guard each secret.</p>
        </Dialog>
      )}
    </div>
  );
}

function Setup() {
  const { state, host, ask } = useTable();
  const { Options, name } = gameNamed(state.table.game);
  const { options } = state.table;
  return (
    <div class="panel">
      <h2>Options</h2>
      <Choice<string>
        label="Game"
        value={name}
        choices={GAMES.map((game) => [game.name, game.title])}
        onChange={host && ((game) => ask({ type: "configure", game }, host))}
      />
      <Options
        options={options}
        players={state.players.length}
        change={host && ((some) => ask({ type: "configure", options: { ...options, ...some } }, host))}
      />
      <TableSettings />
    </div>
  );
}

function Poster() {
  const { state } = useTable();
  const { Art, tagline, Options } = gameNamed(state.table.game);
  return (
    <div class="panel">
      <span class="box-art" aria-hidden="true">
        <Art />
      </span>
      <h2>{tagline}</h2>
      <Options options={state.table.options} players={state.players.length} />
    </div>
  );
}
