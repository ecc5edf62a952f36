/** A service worker with one job: a click on a notification brings its game forward. It caches nothing. */

/** The page is checked against the window's types, which lack a worker's. @type {any} */
const worker = self;

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});

/** @param {string} url */
async function bringForward(url) {
  /** @type {{ url: string, focus(): Promise<unknown> }[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? worker.clients.openWindow(url));
}
