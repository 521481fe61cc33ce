// Not in old browsers: notifications are used only where the browser is found to have them.
import { go, readCode, readRoute, tableLink } from "../browser/routes";
import { recallSeats } from "../net/api";
import { addSeat } from "../table/seats";
import { activeWorker, onAppleHomeScreen } from "./worker";

/** What the app does in a secure context, where it can be installed. */

const COOKIE = "gamenight-tables";
const MOST_TABLES = 10;
const WEEK = 7 * 86_400;

let started = false;

/** `codes` are the tables at which this device has seats, newest first. */
export function keepUp(codes: string[]): void {
  // An iPhone gives an installed app the browser's cookies, but not its storage. The seats' own cookies
  // go only to their tables, so this one says which those are.
  if (onAppleHomeScreen() === false) leaveNote(codes.slice(0, MOST_TABLES));
  if (started) return;
  started = true;
  if (onAppleHomeScreen()) recoverSeats().catch(() => {});
  // Some private windows have no service workers.
  if (navigator.serviceWorker) followNotifications().catch(() => {});
}

function leaveNote(codes: string[]): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Older Safaris have no cookieStore.
  document.cookie = `${COOKIE}=${codes.join(".")};max-age=${codes.length ? WEEK : 0};samesite=strict;secure`;
}

async function recoverSeats(): Promise<void> {
  const codes = new RegExp(`(?:^|; )${COOKIE}=([A-Z.]+)`).exec(document.cookie)?.[1]?.split(".") ?? [];
  let newest: string | undefined;
  for (const code of codes.reverse()) {
    const tokens = await recallSeats(code, []).catch((refusal) => {
      // The note is then kept for the next start.
      if (refusal.code === "offline") throw refusal;
      return [];
    });
    for (const token of tokens) addSeat(code, token);
    if (tokens.length) newest = code;
  }
  leaveNote([]);
  if (newest && !readRoute(location.hash).code) go(tableLink(newest));
}

async function followNotifications(): Promise<void> {
  navigator.serviceWorker.onmessage = ({ data }) => go(tableLink(readCode(data.show)));
  const worker = await activeWorker();
  // A table's notification has done its job once the table is in sight.
  const dismiss = async () => {
    if (document.hidden || !worker.getNotifications) return;
    const tag = `table-${readRoute(location.hash).code}`;
    for (const shown of await worker.getNotifications({ tag }).catch(() => [])) shown.close();
  };
  document.addEventListener("visibilitychange", dismiss);
  addEventListener("hashchange", dismiss);
  await dismiss();
}
