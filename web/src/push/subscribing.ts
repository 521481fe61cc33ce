// Not in old browsers: notifications are used only where the browser is found to have them.
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import { deviceLanguage, prepare } from "../browser/language";
import { text, textIn } from "../browser/messages";
import type { ClientFrame } from "../generated/protocol";
import { fetchJson } from "../net/api";
import type { TableSocket } from "../net/socket";
import { languagesAt } from "../table/seats";
import { activeWorker, onAppleHomeScreen } from "./worker";

/** A browser has one subscription for the whole site. Each seat that is to be told gives its table a copy. */

const NO_HTTPS = msg`Notifications need an https address, and this table’s is plain http. Ask whoever runs the server.`;
const NOT_INSTALLED = msg`On an iPhone or iPad, tap Share, then Add to Home Screen. Open the app from there, and turn this on.`;
const UNSUPPORTED = msg`This browser can’t show notifications.`;
const BLOCKED = msg`Notifications are blocked for this site. Allow them in your settings, then try again.`;
const NOT_ALLOWED = msg`Notifications need your permission. Try again, and choose Allow.`;
const NO_SERVICE = msg`This browser can’t reach its notification service. It needs the internet, and a window that isn’t private.`;

const SUBSCRIBE_MS = 20_000;

class Obstacle extends Error {
  constructor(private why: MessageDescriptor) {
    super();
  }

  override get message(): string {
    return text(this.why);
  }
}

let latest: Promise<unknown> = Promise.resolve();

/** One at a time, so that a slow "on" cannot overtake the "off" after it. */
function inOrder(work: () => Promise<unknown>): Promise<unknown> {
  latest = latest.then(work, work);
  return latest;
}

/** A table that has been left never answers, and must not hold up the next one. */
const tell = (socket: TableSocket, frame: ClientFrame) =>
  Promise.race([socket.request(frame), socket.closed]);

const seated = (sockets: TableSocket[]) => sockets.filter(({ state }) => typeof state?.member === "number");

/** Call it straight from a tap. It rejects with an error that is fit to show. */
export async function turnOn(sockets: TableSocket[], game: string): Promise<unknown> {
  if (!isSecureContext) throw new Obstacle(NO_HTTPS);
  if (!(window.PushManager && window.Notification && navigator.serviceWorker))
    throw new Obstacle(onAppleHomeScreen() === false ? NOT_INSTALLED : UNSUPPORTED);
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new Obstacle(permission === "denied" ? BLOCKED : NOT_ALLOWED);
  return inOrder(() => subscribe(sockets, game));
}

/** The browser's own subscription stays, for other tables. */
export const turnOff = (sockets: TableSocket[]) =>
  inOrder(() =>
    Promise.all(seated(sockets).map((socket) => tell(socket, { type: "subscribe", subscription: null }))),
  );

/** The table stores nothing if nothing has changed. */
export const renew = (sockets: TableSocket[], game: string) =>
  inOrder(async () => sockets.some(({ state }) => state?.subscribed) && subscribe(sockets, game));

async function subscribe(sockets: TableSocket[], game: string): Promise<unknown> {
  const people = seated(sockets);
  const code = people[0]?.state?.table.code;
  if (!code) return;
  const { key } = await fetchJson<{ key: string }>(`tables/${code}/push-key`);
  // Without its service, a browser may never answer.
  const tooLong = new Promise<never>((_, reject) => setTimeout(reject, SUBSCRIBE_MS));
  const { endpoint, keys } = await Promise.race([browserSubscription(key), tooLong]).catch(() => {
    throw new Obstacle(NO_SERVICE);
  });
  if (!endpoint || !keys?.p256dh || !keys.auth) throw new Obstacle(UNSUPPORTED);
  const address = { endpoint, p256dh: keys.p256dh, auth: keys.auth, title: `${game} · ${code}` };
  return Promise.all(
    people.map(async (socket) => {
      const { state, token } = socket;
      const name = state?.table.members.find(({ id }) => id === state.member)?.name ?? "";
      const reads = (people.length > 1 && languagesAt(code)[token ?? ""]) || deviceLanguage(false);
      await prepare(reads);
      const turn = textIn(reads, msg`Your turn, ${name}!`);
      const nudge = textIn(reads, msg`${name}, the others are waiting for you.`);
      return tell(socket, { type: "subscribe", subscription: { ...address, turn, nudge } });
    }),
  );
}

async function browserSubscription(key: string): Promise<PushSubscriptionJSON> {
  const { pushManager } = await activeWorker();
  const bytes = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const old = await pushManager.getSubscription();
  // A server with a new database has a new key.
  if (old && new Uint8Array(old.options.applicationServerKey ?? []).join() !== applicationServerKey.join())
    await old.unsubscribe();
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}
