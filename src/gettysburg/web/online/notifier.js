/** A service worker that shows "Your turn" or a club's news, and brings its page forward on a click. It caches nothing. */

/** The page is checked against the window's types, which lack a worker's. @type {any} */
const worker = self;
const PAGE = new URL("..", worker.location.href);

// It controls no page, so a new version need not wait.
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(show(event.data)));
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});

/** @param {import("../client/types.js").Notice | import("../client/types.js").ClubNotice} notice */
function show(notice) {
  const [screen, tag] = "club" in notice ? ["club", notice.club] : ["game", notice.game];
  const [icon, data] = [new URL("icon.svg", PAGE).href, new URL(`#/${screen}/${tag}`, PAGE).href];
  return worker.registration.showNotification(notice.title, { body: notice.body, icon, data, tag, renotify: true });
}

/** @param {string} url */
async function bringForward(url) {
  /** @type {{ url: string, focus(): Promise<unknown> }[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
