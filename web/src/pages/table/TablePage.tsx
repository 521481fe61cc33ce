import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { usePage, useRestoreFocus, useWakeLock } from "../../browser/page";
import { play } from "../../browser/sound";
import { gameNamed } from "../../games";
import { loadServerText, recallSeats } from "../../net/api";
import type { TableSocket } from "../../net/socket";
import { useStartClock, useTimeUp } from "../../table/clock";
import {
  byWatchLink,
  hidesCode,
  homeCode,
  isUp,
  type Table,
  TableContext,
  useTable,
} from "../../table/context";
import { useRecordPlayed } from "../../table/played";
import { FloatingReactions } from "../../table/Reactions";
import { useLazy, usePart } from "../../ui/lazy";
import { clearAnnouncements } from "../../ui/messages";
import { StatusPage } from "../shared/StatusPage";
import { Curtain, LookAgain, PassOn } from "./Curtain";
import { GameScreen } from "./GameScreen";
import { useOwnLanguage } from "./Languages";
import { Lobby } from "./Lobby";
import { useGroup, useOverDays, useRoom } from "./lazyParts";
import { liveTable } from "./liveTable";
import { NewAddress } from "./Moving";
import { Notices, Sending } from "./Notices";
import { useNotifications } from "./Notify";
import { useNews } from "./news";
import { type SharedDevice, useSharedDevice } from "./sharedDevice";
import { goneMessages, useSockets } from "./sockets";
import { TopBar } from "./TopBar";

/** The room that a table is part of. Its sockets stay open, to hear of the next game. */
interface InRoom {
  table: Table;
  sockets: TableSocket[];
}

export function TablePage({ code, tokens, room }: { code: string; tokens: string[]; room?: InRoom }) {
  const [visited, visit] = useState<string | null>(null);
  const sockets = useSockets(code, tokens);
  const worded = useLazy(loadServerText) !== null;
  const device = useSharedDevice(
    sockets.flatMap((socket) => socket.state ?? []),
    sockets.every((socket) => socket.live),
  );
  useEffect(() => {
    if (tokens.length && !room) recallSeats(code, tokens).catch(() => {});
  }, [tokens.join()]);
  const trouble = sockets.find((socket) => socket.trouble)?.trouble ?? undefined;
  const ended = sockets.find((socket) => socket.ended)?.ended;
  // Until every seat is known, a shared device cannot tell what must stay behind the curtain.
  const blind = tokens.length > 1 && device?.shown.view && sockets.some((socket) => !socket.state);
  if (!worded) return <StatusPage />;
  if (ended) return <StatusPage message={goneMessages.get(code) ?? ended.message} />;
  if (!device || blind) {
    return (
      <>
        <StatusPage message={trouble} />
        {tokens.length > 0 && !trouble && !room && <NewAddress code={code} />}
      </>
    );
  }

  const table = { ...liveTable(device.shown, sockets, room?.table), visit };
  const at = tableInRoom(table, sockets, visited);
  if (at) {
    const going = sockets.filter(({ state }) => state?.go_to === at).flatMap(({ token }) => token ?? []);
    return <TablePage key={at} code={at} tokens={going.length ? going : tokens} room={{ table, sockets }} />;
  }
  return (
    <TableContext.Provider value={table}>
      <TableScreen device={device} sockets={sockets} home={room?.sockets ?? sockets} />
    </TableContext.Provider>
  );
}

/** In a room, the table that this device shows: its people's, the one that it is looking at, or a TV's final. */
function tableInRoom({ state, tv }: Table, sockets: TableSocket[], visited: string | null) {
  const { tables = [], final } = state.table.room ?? {};
  const shown = tables.find(({ code }) => code === visited || (tv && final && !byWatchLink(state)));
  return sockets.find((socket) => socket.state?.go_to)?.state?.go_to ?? shown?.code;
}

interface ScreenProps {
  device: SharedDevice;
  sockets: TableSocket[];
  /** The same or, at a room's table, the room's. */
  home: TableSocket[];
}

function TableScreen({ device, sockets, home }: ScreenProps) {
  const table = useTable();
  const { state, locals, tv } = table;
  const { settings, paused } = state.table;
  const { head, guests } = table.room ?? table;
  const group = useGroup(state.crowd || paused || guests || head?.sits_out || table.room);
  const room = useRoom(state.table.room);
  const { title, name, loadShow } = gameNamed(state.table.game);
  const show = usePart(loadShow, true);
  const days = useOverDays(settings.days && locals.length > 0);
  const due = device.curtain ?? state;
  const up = isUp(due) ? due.member : null;
  usePage(
    `${up === null ? "" : `▶ ${t`Your turn!`} · `}${title}${hidesCode(table) ? "" : ` · ${homeCode(table)}`}`,
    name,
    tv,
  );
  useLayoutEffect(() => clearAnnouncements, [state.member]);
  useOwnLanguage(due, sockets);
  useTimeUp();
  useStartClock();
  useNews();
  useRecordPlayed();
  useRestoreFocus();
  useWakeLock();
  useNotifications(sockets);
  useEffect(() => {
    if (up !== null) play("turn");
  }, [up]);
  return (
    <>
      <TopBar sockets={sockets} home={home} hide={device.hide} />
      <main class="room" tabIndex={-1} data-seq={state.seq} data-up={up !== null}>
        <Notices sockets={sockets} />
        {group && <group.Strips />}
        {days && <days.OverDays live={sockets.every((socket) => socket.live)} />}
        {device.lingering && <PassOn device={device} />}
        <LookAgain device={device} />
        {group && paused && !tv && !head?.sits_out ? (
          <group.Paused />
        ) : state.table.room?.tables.length ? (
          room && <room.RoomScreen />
        ) : device.curtain ? (
          <Curtain waiting={device.curtain} device={device} />
        ) : state.view ? (
          <GameScreen key={state.table.match} />
        ) : (
          <Lobby />
        )}
      </main>
      {show && <show.Stage />}
      <Sending />
      <FloatingReactions />
    </>
  );
}
