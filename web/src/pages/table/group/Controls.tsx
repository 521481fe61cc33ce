import { plural, t } from "@lingui/core/macro";
import { tableLink } from "../../../browser/routes";
import { gameNamed } from "../../../games";
import type { Settings } from "../../../generated/protocol";
import { useAddress } from "../../../net/about";
import { TableContext, useTable } from "../../../table/context";
import { useHouse } from "../../../table/options";
import { Button, ConfirmButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Toggle } from "../../../ui/fields";
import { shareLink } from "../../shared/Invitation";
import { Everybody, Waiting } from "./Guests";
import { PauseButton } from "./Strips";

/** All that a host in charge can do. At a room's table, everything but its words is the room's. */
export function Controls({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const home = table.room ?? table;
  if (!home.head) return null;
  return (
    <Dialog title={t`Host’s controls`} onClose={onClose}>
      <TableContext.Provider value={home}>
        <Waiting />
      </TableContext.Provider>
      <PauseButton />
      <Words />
      <TableContext.Provider value={home}>
        <Switches />
        <WatchLink />
        <Everybody />
        <KeptOut />
      </TableContext.Provider>
    </Dialog>
  );
}

function Words() {
  const { state, head, ask } = useTable();
  const words = (state.view && gameNamed(state.table.game).wordsOnShow?.(state.view)) ?? [];
  if (!head || !words.length) return null;
  return (
    <>
      <h3>{t`Blank a word on every screen`}</h3>
      <div class="row">
        {words.map((word) => (
          <ConfirmButton key={word} sure={t`Blank it?`} onClick={() => ask({ type: "blank", word }, head)}>
            <bdi>{word}</bdi>
          </ConfirmButton>
        ))}
      </div>
    </>
  );
}

function Switch({
  label,
  why,
  ...field
}: {
  label: string;
  why: string;
  value: boolean;
  onChange?: (on: boolean) => void;
}) {
  return (
    <div>
      <Toggle label={label} {...field} />
      <p class="quiet small">{why}</p>
    </div>
  );
}

function Switches() {
  const { state, head, ask } = useTable();
  const { settings, game, room } = state.table;
  const { defaultHouse, LobbyPanel } = gameNamed(game);
  const [house, changeHouse] = useHouse(defaultHouse);
  const inLobby = !state.view && !room?.tables.length;
  const setting = (key: keyof Settings) => ({
    value: Boolean(settings[key]),
    onChange: (on: boolean) => ask({ type: "amend", settings: { [key]: on } }, head),
  });
  return (
    <>
      {inLobby && (
        <>
          <Switch
            label={t`I play too`}
            why={t`A host who doesn’t play stays the host, even when away.`}
            value={!head?.sits_out}
            onChange={(on) => ask({ type: "sit_out", on: !on }, head)}
          />
          <Switch
            label={t`Several tables`}
            why={t`Everybody gets a seat, and all tables start together.`}
            {...setting("room")}
          />
        </>
      )}
      {"family_filter" in house && (
        <Switch
          label={t`Family filter`}
          why={t`It stops rude names, words, topics and chat.`}
          value={Boolean(house.family_filter)}
          onChange={(family_filter) => changeHouse?.({ family_filter })}
        />
      )}
      <Switch
        label={t`Allow each guest first`}
        why={t`New names and guests’ own topics show only once you have allowed them.`}
        {...setting("approve")}
      />
      {LobbyPanel && (
        <Switch
          label={t`Guests’ own topics`}
          why={t`Each can slip in a few secret ones.`}
          {...setting("slips")}
        />
      )}
      <Switch label={t`Hide the code on the TV`} why={t`Phones still show it.`} {...setting("hide_code")} />
      <Switch label={t`Lock the table`} why={t`Nobody new can come in.`} {...setting("locked")} />
    </>
  );
}

function WatchLink() {
  const { state, head, ask } = useTable();
  const { full } = useAddress();
  const code = state.table.watch_code;
  const make = () => ask({ type: "watch_link" }, head);
  if (!code) return <Button onClick={make}>{t`Make a link for watching only`}</Button>;
  return (
    <>
      <h3>{t`A link for watching only`}</h3>
      <a class="watch-link" href={tableLink(code)} target="_blank" rel="noopener" translate={false}>
        {full + tableLink(code)}
      </a>
      <div class="row">
        <Button onClick={() => shareLink(full + tableLink(code))}>{t`Copy link`}</Button>
        <ConfirmButton sure={t`End the old one?`} onClick={make}>{t`Make a new one`}</ConfirmButton>
      </div>
    </>
  );
}

function KeptOut() {
  const { guests, head, ask } = useTable();
  const count = guests?.kept_out;
  if (!count) return null;
  return (
    <ConfirmButton sure={t`Sure?`} onClick={() => ask({ type: "readmit" }, head)}>
      {plural(count, { one: "Let in the # who is kept out", other: "Let in the # who are kept out" })}
    </ConfirmButton>
  );
}
