/** Following a seat link or a spectator's link: the secret is kept, and leaves the address bar. */

import { failedWith } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { askGame } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { keep, secretOf } from "../lib/keyring.js";

/** @import { Viewer } from "../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [id = "", secret = ""]) {
  const { viewer } = await askGame("GET", id, "state", undefined, { secret });
  if (await shouldKeep(await presentViewer(id), viewer)) keep({ id, secret });
  if (root.isConnected) location.replace(`#/game/${id}`);
}

/**
 * Who this browser already is in a game, if anyone.
 * @param {string} id
 * @returns {Promise<Viewer | null>}
 */
export async function presentViewer(id) {
  if (!secretOf(id)) return null;
  try {
    return (await askGame("GET", id, "state")).viewer;
  } catch (error) {
    if (failedWith(error, "no-seat")) return null;
    throw error;
  }
}

/**
 * A browser holds one secret for a game, and a link never takes a seat from it unasked.
 * @param {Viewer | null} present
 * @param {Viewer} offered
 */
async function shouldKeep(present, offered) {
  if (present === null || present === "spectator" || present === offered) return true;
  if (offered === "spectator") return false;
  return ask({
    title: t("online.swap.title"),
    message: t("online.swap.warning"),
    confirm: t("online.swap"),
    danger: true,
  });
}
