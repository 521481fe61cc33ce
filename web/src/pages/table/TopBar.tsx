import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { useSoundLocked } from "../../browser/sound";
import { gameNamed } from "../../games";
import { useAddress } from "../../net/about";
import type { TableSocket } from "../../net/socket";
import { byWatchLink, hidesCode, homeCode, TableContext, useTable } from "../../table/context";
import { type DialogName, dialogWanted } from "../../table/dialogs";
import { StandingsDialog } from "../../table/Standings";
import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Fetched } from "../../ui/Fetched";
import { TopTitle } from "../shared/TopTitle";
import { DeleteDialog } from "./DeleteDialog";
import { useChat, useGroup, useRoom } from "./lazyParts";
import { Menu } from "./Menu";
import { MoveDialog } from "./Moving";
import { ShareDialog } from "./ShareDialog";

interface Props {
  /** Given while somebody’s secret is showing on a shared device. */
  hide?: () => void;
  sockets: TableSocket[];
  home: TableSocket[];
}

export function TopBar({ hide, sockets, home }: Props) {
  const table = useTable();
  const { state, locals, tv } = table;
  const { loadShow, Scores, progress } = gameNamed(state.table.game);
  const soundLocked = useSoundLocked();
  const [open, setOpen] = useState<DialogName | null>(null);
  useEffect(() => dialogWanted.listen(setOpen), []);
  const address = useAddress().short;
  const code = homeCode(table);
  const name = hidesCode(table) ? "" : t`Table ${code}`;
  const chat = useChat(state.table.settings.chat && locals.some((member) => !member.new_device));
  const group = useGroup(open === "controls" || state.crowd);
  const room = useRoom(open === "room");
  const close = () => setOpen(null);
  const number = state.table.in_room?.table;
  const place = number && (state.table.in_room?.final ? t`The final` : t`Table ${{ code: number }}`);
  const showsCode = tv && (state.view || state.table.room?.tables.length);
  return (
    <header class="top-bar">
      <TopTitle game={state.table.game}>
        {place ? `${place} · ` : ""}
        {state.view ? progress(state.view) : name}
      </TopTitle>
      {group && tv && <group.CrowdCount />}
      {showsCode && !hidesCode(table) && !byWatchLink(state) ? (
        <p class="top-code">
          <span>{t`Join at ${address}`}</span> <b translate={false}>{code}</b>
        </p>
      ) : null}
      {/* Any tap unlocks it, so this need only ask for one. */}
      {tv && soundLocked && <IconButton icon="mute" label={t`Turn the sound on`} onClick={() => {}} />}
      {hide && <IconButton icon="lock" label={t`Hide my secret`} onClick={hide} />}
      {chat && <chat.Chat sockets={sockets} />}
      {Scores && state.view && (
        <IconButton icon="scores" label={t`Scores`} onClick={() => setOpen("scores")} />
      )}
      <IconButton icon="help" label={t`How to play`} onClick={() => setOpen("help")} />
      <IconButton icon="menu" label={t`Menu`} onClick={() => setOpen("menu")} />
      {open === "scores" && Scores && state.view && (
        <Dialog title={t`Scores`} onClose={close}>
          <Scores />
        </Dialog>
      )}
      {open === "help" && (
        <Dialog title={t`How to play`} onClose={close}>
          <Fetched load={loadShow}>{({ HowToPlay }) => <HowToPlay />}</Fetched>
        </Dialog>
      )}
      {open === "controls" && group && <group.Controls onClose={close} />}
      <TableContext.Provider value={table.room ?? table}>
        {open === "menu" && (
          <Dialog title={name || t`Menu`} onClose={close}>
            <Menu sockets={home} close={close} open={setOpen} />
          </Dialog>
        )}
        {room && <room.RoomDialog onClose={close} />}
        {open === "standings" && <StandingsDialog onClose={close} />}
        {open === "delete" && <DeleteDialog onClose={close} />}
        {open === "share" && <ShareDialog onClose={close} />}
        {open === "move" && <MoveDialog sockets={home} onClose={close} />}
      </TableContext.Provider>
    </header>
  );
}
