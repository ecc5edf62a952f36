/** The workers in the server's place. */

import { ApiError } from "../client/api.js";
import { askGame } from "../client/games.js";
import { BUILD } from "./build.js";
import { STORE } from "./stores.js";
import { warnOfUnkept, warnOfUnstored } from "./warnings.js";
import { appWorker, jobWorker, news } from "./workers.js";

const otherTabs = new BroadcastChannel(STORE);
/** The game that is on the screen. @type {string | undefined} */
let shown;

news.addEventListener("stored", () => otherTabs.postMessage("stored"));
// Without this, a browser that is short of room may clear the games. Firefox asks the player, so it waits for a game.
news.addEventListener("stored", () => navigator.storage?.persist(), { once: true });
news.addEventListener("computer", jobWorker);
for (const cause of ["full", "blocked"]) {
  news.addEventListener(cause, () => warnOfUnstored(cause, shown, () => news.dispatchEvent(new Event("retry"))));
}

/** @type {import("../client/backend.js").Backend} */
export const inWorkers = {
  // A request's signal is ignored: nothing is lost on the way here, so nothing needs to be sent again.
  async fetch(url, { method = "GET", headers: sent, body } = {}) {
    if (method === "GET" && url in BUILD.answers) return fetch(BUILD.answers[url]);
    const [path, query = ""] = url.split("?");
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    const secret = new Headers(sent).get("X-Secret") ?? "";
    const { call } = await appWorker();
    const [status, content, headers] = await call("answer", method, `/${path}`, query, bytes, secret);
    return new Response(status === 204 ? null : content, { status, headers });
  },

  async listen(id, onHeartbeat, signal) {
    async function check() {
      if (document.hidden) return;
      try {
        const heartbeat = await askGame("GET", id, "heartbeat");
        if (!signal.aborted) onHeartbeat(heartbeat, false);
      } catch (error) {
        // Another tab has deleted the game, say. The player is told when he next acts.
        if (!(error instanceof ApiError)) throw error;
      }
    }

    shown = id;
    signal.addEventListener("abort", () => {
      if (shown === id) shown = undefined;
    });
    for (const kind of ["stored", "overtaken", "retry"]) news.addEventListener(kind, check, { signal });
    otherTabs.addEventListener("message", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });
    check();
    if (!(await appWorker()).keepsGames) warnOfUnkept(id, signal);
  },
};
