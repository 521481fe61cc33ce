import { useEffect, useLayoutEffect } from "preact/hooks";
import { gameNamed } from "../games";
import { hush, toast } from "../kit/messages";
import { play } from "../kit/sound";
import { Refusal } from "../net/api";
import { useKeepingTrack } from "../replay/played";
import { useTimeUp } from "../table/clock";
import { isUp, type Table, TableContext, useTable } from "../table/context";
import { ReactionSky } from "../table/Reactions";
import { Curtain, LookAgain, PassOn } from "./Curtain";
import { Dead } from "./Join";
import { Lobby } from "./Lobby";
import { farewells, useLines } from "./lines";
import { Notices } from "./Notices";
import { useFocusRescue, usePage, useWakeLock } from "./page";
import { type Sharing, useSharing } from "./sharing";
import { TopBar } from "./TopBar";

export function AtTable({ code, tokens }: { code: string; tokens: string[] }) {
  const lines = useLines(code, tokens);
  const sharing = useSharing(lines.flatMap((line) => line.state ?? []));
  const trouble = lines.find((line) => line.trouble)?.trouble ?? undefined;
  const ended = lines.find((line) => line.ended)?.ended;
  // Until every seat is known, a shared device cannot tell what must stay behind the curtain.
  const blind = tokens.length > 1 && sharing?.shown.view && lines.some((line) => !line.state);
  if (ended || !sharing || blind)
    return <Dead message={ended ? (farewells.get(code) ?? ended.message) : trouble} />;

  const state = sharing.shown;
  const lineOf = (member: number | null) => lines.find((line) => line.state?.member === member);
  const locals = state.table.members.filter((member) => lineOf(member.id));
  const request: Table["request"] = (frame, as, onProgress) =>
    lineOf(as?.id ?? state.member ?? locals[0]?.id ?? null)?.request(frame, onProgress) ??
    Promise.reject(new Refusal("not_seated", "That player is not at this device."));
  const table: Table = {
    state,
    pulseAt: lineOf(state.member)?.pulseAt ?? 0,
    locals,
    host: locals.find((member) => member.id === state.pulse.host),
    request,
    ask: (frame, as) =>
      request(frame, as).then(
        () => true,
        (refusal: Refusal) => {
          toast(refusal.message);
          return false;
        },
      ),
  };
  return (
    <TableContext.Provider value={table}>
      <Room sharing={sharing} live={lines.every((line) => line.live || !line.state)} trouble={trouble} />
    </TableContext.Provider>
  );
}

function Room({ sharing, live, trouble }: { sharing: Sharing; live: boolean; trouble?: string }) {
  const { state, locals } = useTable();
  const { title, name, Screen } = gameNamed(state.table.game);
  const due = sharing.curtain ?? state;
  const up = isUp(due) ? due.member : null;
  usePage(`${up === null ? "" : "▶ Your turn! · "}${title} · ${state.table.code}`, name, !locals.length);
  useLayoutEffect(() => hush, [state.member]);
  useTimeUp();
  useKeepingTrack();
  useFocusRescue();
  useWakeLock();
  useEffect(() => {
    if (up !== null) play("turn");
  }, [up]);
  return (
    <>
      <TopBar />
      <main class="room" tabIndex={-1} data-seq={state.seq}>
        <Notices live={live} trouble={trouble} />
        {sharing.lingering && <PassOn sharing={sharing} />}
        <LookAgain sharing={sharing} />
        {sharing.curtain ? (
          <Curtain waiting={sharing.curtain} sharing={sharing} />
        ) : state.view ? (
          <Screen key={state.table.match} />
        ) : (
          <Lobby />
        )}
      </main>
      <ReactionSky />
    </>
  );
}
