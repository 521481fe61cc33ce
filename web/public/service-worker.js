/** Shows notifications. It handles no fetch and keeps no cache, so it can never serve a stale app. */

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { code = "", title, body } = read(event.data);
  // Every push must show something, or Safari ends the subscription.
  event.waitUntil(
    self.registration.showNotification(title || "gamenight", {
      body,
      icon: "icon-192.png",
      badge: "icon-badge.png",
      // A table's newer notification replaces its older one, and still buzzes.
      tag: `table-${code}`,
      renotify: true,
      data: { code },
    }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data.code));
});

function read(data) {
  try {
    return data.json() ?? {};
  } catch {
    return {};
  }
}

async function showTable(code) {
  const { scope } = self.registration;
  const link = `#/${code}`;
  const windows = (await self.clients.matchAll({ type: "window", includeUncontrolled: true })).filter(
    ({ url }) => url.split(/[?#]/)[0] === scope && !url.endsWith("/tv"),
  );
  const open = windows.find(({ url }) => url.endsWith(link)) ?? windows[0];
  if (!open) return self.clients.openWindow(scope + link);
  // The page changes its own route, which spares a reload.
  open.postMessage({ show: code });
  return open.focus().catch(() => self.clients.openWindow(scope + link));
}
