/** The router: the part of the address after `#/` names a screen, which is loaded when it is first needed. */

import { messageOf } from "./client/api.js";
import { backend } from "./client/backend.js";
import { allSecrets } from "./client/keyring.js";
import { routeOf } from "./lib/address.js";
import { fill, h } from "./lib/dom.js";
import "./lib/repeated-input.js";
import { loadLanguage, preferredLanguage, rememberLanguage, t } from "./lib/i18n.js";
import { drawMasthead, setTitle } from "./lib/masthead.js";
import { whenForgetful } from "./lib/storage.js";
import { restoreSeats } from "./online/seats/cookie.js";

/** @typedef {(() => void) | undefined | void} Cleanup */
/** @typedef {{ mount(root: HTMLElement, params: string[]): Cleanup | Promise<Cleanup> }} Screen */

const SCREENS = new Map([
  ["", "./lobby/home.js"],
  ["new", "./lobby/setup/new-game.js"],
  ["set-pieces", "./lobby/set-pieces.js"],
  ["puzzles", "./puzzles/screen.js"],
  ["game", "./game/screen.js"],
  ["replay", "./replay/screen.js"],
  ["shared", "./replay/shared.js"],
  ["analysis", "./analysis/screen.js"],
  ["rules", "./rules/screen.js"],
  ["history", "./history/screen.js"],
  ["learn", "./tutorial/screen.js"],
  ["editor", "./editor/screen.js"],
  ["table", "./table/screen.js"],
  ["join", "./online/seats/join.js"],
  ["seat", "./online/seats/seat.js"],
  ["watch", "./online/seats/seat.js"],
  ["games", "./online/seats/all-games.js"],
  ["club", "./club/screen.js"],
  ["club-join", "./club/join.js"],
  ["member", "./club/links.js"],
  ["organiser", "./club/links.js"],
]);

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));
const forgetful = h("div", { id: "forgetful", role: "alert" });
/** @type {Cleanup} */
let cleanup;
let leaving = new AbortController();

async function show() {
  const [name = "", ...params] = routeOf(location.hash);
  cleanup?.();
  cleanup = undefined;
  leaving.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  drawMasthead(name, switchLanguage);
  drawForgetful();
  setTitle("");
  // Each visit has its own root, so a slow screen that is overtaken draws into nothing.
  const root = h("div", { class: "screen" });
  main.replaceChildren(root);
  const leave = await mount(root, name, params);
  if (!root.isConnected) return leave?.();
  cleanup = leave;
  // The home page lists the games that wait, and the static site has none by link.
  if (name && !backend.listen && allSecrets().length) remind(name === "game" ? params[0] : undefined, leaving.signal);
}

/** @param {string | undefined} shown @param {AbortSignal} signal */
async function remind(shown, signal) {
  // With the line down it cannot be loaded, and would have nothing to say.
  const reminder = await import("./lobby/my-games/reminder.js").catch(() => null);
  if (!signal.aborted) reminder?.remindOfTurns(shown, signal);
}

/**
 * @param {HTMLElement} root
 * @param {string} name
 * @param {string[]} params
 */
async function mount(root, name, params) {
  const path = SCREENS.get(name);
  if (!path) return showFailure(root, t("shell.no-such-page"));
  try {
    /** @type {Screen} */
    const screen = await import(path);
    if (root.isConnected) return await screen.mount(root, params);
  } catch (error) {
    showFailure(root, messageOf(error));
  }
}

/**
 * @param {HTMLElement} root
 * @param {string} message
 */
function showFailure(root, message) {
  root.className = "screen";
  root.replaceChildren(
    h(
      "div",
      { class: "page narrow stack" },
      h("h1", {}, t("shell.cannot-open")),
      h("p", { class: "problem", role: "alert" }, message),
      h(
        "div",
        { class: "row" },
        h("a", { class: "button primary", href: "#/" }, t("shell.home")),
        h("button", { type: "button", onclick: () => location.reload() }, t("shell.try-again")),
      ),
    ),
  );
}

function drawForgetful() {
  const onclick = () => {
    forgetful.remove();
    main.focus({ preventScroll: true });
  };
  fill(forgetful, h("p", {}, t("shell.forgetful")), h("button", { type: "button", onclick }, t("shell.understood")));
}

/** @param {string} code */
async function switchLanguage(code) {
  await loadLanguage(code);
  rememberLanguage(code);
  await show();
}

await loadLanguage(await preferredLanguage());
// If this fails it is tried again later, and the screen says what is wrong with the server.
await restoreSeats().catch(() => {});
whenForgetful(() => main.before(forgetful));
addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  show();
});
show();
