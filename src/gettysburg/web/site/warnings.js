/** What a player is told when the browser does not keep his game. */

import { download } from "../client/games.js";
import { reporting } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @type {HTMLDialogElement | undefined} */
let dialog;

/**
 * A write has failed, and the game stands as it did before.
 * @param {string} cause "full" or "blocked".
 * @param {string | undefined} game
 * @param {() => void} retry Lets the computer take its turn again.
 */
export function warnOfUnstored(cause, game, retry) {
  if (!dialog?.open) warn(t("site.unstored"), t(`site.unstored.${cause}`), game).addEventListener("close", retry);
}

/**
 * The browser keeps nothing at all, and the game lives in this tab alone.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export function warnOfUnkept(game, signal) {
  if (signal.aborted) return;
  warn(t("site.unkept"), t("site.unkept.note"), game);
  window.onbeforeunload = (event) => event.preventDefault();
}

/**
 * @param {string} title
 * @param {string} message
 * @param {string | undefined} game
 */
function warn(title, message, game) {
  const save =
    game &&
    h("button", { type: "button", class: "primary", onclick: reporting(() => download(game)) }, t("site.download"));
  const buttons = h("form", { method: "dialog", class: "row end" }, h("button", {}, t("shell.understood")), save);
  dialog = openDialog(title, h("p", {}, message), buttons);
  return dialog;
}
