import { t } from "@lingui/core/macro";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { usePage, useRestoreFocus, useWakeLock } from "../../browser/page";
import { play } from "../../browser/sound";
import { gameNamed } from "../../games";
import { loadServerText, recallSeats } from "../../net/api";
import type { TableSocket } from "../../net/socket";
import { useStartClock, useTimeUp } from "../../table/clock";
import { isUp, TableContext, useTable } from "../../table/context";
import { useRecordPlayed } from "../../table/played";
import { FloatingReactions } from "../../table/Reactions";
import { useLazy } from "../../ui/lazy";
import { clearAnnouncements } from "../../ui/messages";
import { StatusPage } from "../shared/StatusPage";
import { Curtain, LookAgain, PassOn } from "./Curtain";
import { useOwnLanguage } from "./Languages";
import { Lobby } from "./Lobby";
import { useOverDays } from "./lazyParts";
import { liveTable } from "./liveTable";
import { NewAddress } from "./Moving";
import { Notices, Sending } from "./Notices";
import { useNotifications } from "./Notify";
import { useNews } from "./news";
import { type SharedDevice, useSharedDevice } from "./sharedDevice";
import { goneMessages, useSockets } from "./sockets";
import { TopBar } from "./TopBar";

export function TablePage({ code, tokens }: { code: string; tokens: string[] }) {
  const sockets = useSockets(code, tokens);
  const worded = useLazy(loadServerText) !== null;
  const device = useSharedDevice(
    sockets.flatMap((socket) => socket.state ?? []),
    sockets.every((socket) => socket.live),
  );
  useEffect(() => {
    if (tokens.length) recallSeats(code, tokens).catch(() => {});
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
        {tokens.length > 0 && !trouble && <NewAddress code={code} />}
      </>
    );
  }

  return (
    <TableContext.Provider value={liveTable(device.shown, sockets)}>
      <TableScreen device={device} sockets={sockets} />
    </TableContext.Provider>
  );
}

function TableScreen({ device, sockets }: { device: SharedDevice; sockets: TableSocket[] }) {
  const { state, locals } = useTable();
  const { title, name, Screen } = gameNamed(state.table.game);
  const days = useOverDays(state.table.settings.days && locals.length > 0);
  const due = device.curtain ?? state;
  const up = isUp(due) ? due.member : null;
  usePage(
    `${up === null ? "" : `▶ ${t`Your turn!`} · `}${title} · ${state.table.code}`,
    name,
    !locals.length,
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
      <TopBar sockets={sockets} hide={device.hide} />
      <main class="room" tabIndex={-1} data-seq={state.seq} data-up={up !== null}>
        <Notices sockets={sockets} />
        {days && <days.OverDays live={sockets.every((socket) => socket.live)} />}
        {device.lingering && <PassOn device={device} />}
        <LookAgain device={device} />
        {device.curtain ? (
          <Curtain waiting={device.curtain} device={device} />
        ) : state.view ? (
          <Screen key={state.table.match} />
        ) : (
          <Lobby />
        )}
      </main>
      <Sending />
      <FloatingReactions />
    </>
  );
}
