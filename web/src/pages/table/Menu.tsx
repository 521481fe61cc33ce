import { t } from "@lingui/core/macro";
import type { Theme } from "../../browser/page";
import { tableLink, tvLink } from "../../browser/routes";
import { canSpeak } from "../../browser/sound";
import { useStored } from "../../browser/storage";
import { gameNamed } from "../../games";
import type { TableSocket } from "../../net/socket";
import { byWatchLink, hidesCode, inCrowd, useTable } from "../../table/context";
import type { DialogName } from "../../table/dialogs";
import { useSpeaker } from "../../table/speaker";
import { Button, ConfirmButton } from "../../ui/Button";
import { Choice, Toggle } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Invite } from "./Invite";
import { Languages } from "./Languages";
import { Notify } from "./Notify";
import { People } from "./People";
import { recapWanted } from "./recapWanted";
import { TableSettings } from "./TableSettings";

const themes = (): [Theme, string][] => [
  ["auto", t`Auto`],
  ["light", t`Light`],
  ["dark", t`Dark`],
];

export function Menu({
  sockets,
  close,
  open,
}: {
  sockets: TableSocket[];
  close: () => void;
  open: (dialog: DialogName) => void;
}) {
  const table = useTable();
  const { state, locals, tv, host, head, ask } = table;
  const [sound, setSound] = useStored("sound", true);
  const [speaker, setSpeaker] = useSpeaker();
  const [music, setMusic] = useStored("music", true);
  const [speech, setSpeech] = useStored("speech", false);
  const [theme, setTheme] = useStored<Theme>("theme", "auto");
  const { code, game, room } = state.table;
  const started = state.view !== null || Boolean(room?.tables.length);
  const guest = !byWatchLink(state);
  const { DeviceSettings } = gameNamed(game);
  return (
    <>
      {head && (
        <Button onClick={() => open("controls")}>
          <Icon name="crowd" /> {t`Host’s controls`}
        </Button>
      )}
      {Boolean(room?.games) && (
        <Button onClick={() => open("room")}>
          <Icon name="crown" /> {t`All tables and standings`}
        </Button>
      )}
      {guest && state.table.matches_finished > 0 && (
        <Button onClick={() => open("standings")}>
          <Icon name="crown" /> {t`Standings and replays`}
        </Button>
      )}
      {Boolean(state.table.recap) && (
        <Button
          onClick={() => {
            close();
            recapWanted.send(undefined);
          }}
        >{t`See the last round again`}</Button>
      )}
      <Languages sockets={sockets} />
      {DeviceSettings && <DeviceSettings />}
      <Toggle label={t`Sound and vibration`} value={sound} onChange={setSound} />
      {sound && (
        <Toggle
          label={t`The table’s speaker`}
          about={t`One screen in the room makes the game’s sounds: the TV, or else the host’s.`}
          value={speaker}
          onChange={setSpeaker}
        />
      )}
      {sound && speaker && <Toggle label={t`Music`} value={music} onChange={setMusic} />}
      {locals.length > 0 && !room && <Notify sockets={sockets} />}
      {canSpeak && <Toggle label={t`Read words aloud`} value={speech} onChange={setSpeech} />}
      <Choice label={t`Colours`} value={theme} choices={themes()} onChange={setTheme} />
      {state.view && (
        <>
          <h3>{t`Players`}</h3>
          <People />
        </>
      )}
      {started && host && <TableSettings />}
      {started && <Invite />}
      <div class="row">
        {!tv && (
          <a class="button" href={tvLink(code)} target="_blank" rel="noopener">
            <Icon name="tv" /> {t`Open the TV view`}
          </a>
        )}
        {tv && guest && !hidesCode(table) && (
          <a class="button" href={tableLink(code)}>
            {t`Play on this device`}
          </a>
        )}
        {locals.length > 0 && state.view && (
          <Button onClick={() => open("share")}>{t`Share this device`}</Button>
        )}
        {locals.length > 0 && <Button onClick={() => open("move")}>{t`Move to another device`}</Button>}
        {inCrowd(state) && (
          <ConfirmButton sure={t`Leave?`} onClick={() => ask({ type: "remove", member: state.member ?? 0 })}>
            {t`Leave the table`}
          </ConfirmButton>
        )}
        {guest && state.finished && (
          <a
            class="button"
            href={`api/tables/${code}/record`}
            download={`gamenight-${code}-${state.table.match}.json`}
          >
            {t`Save the record`}
          </a>
        )}
        {head && (room ? room.playing : state.view && !state.finished) && (
          <ConfirmButton
            sure={t`End it for everyone?`}
            onClick={() => ask({ type: "reopen" }, head).then(close)}
          >
            {t`End this game`}
          </ConfirmButton>
        )}
        {head?.founder && <Button onClick={() => open("delete")}>{t`Delete this table`}</Button>}
        <a class="button" href="#/">
          {t`Front page`}
        </a>
      </div>
    </>
  );
}
