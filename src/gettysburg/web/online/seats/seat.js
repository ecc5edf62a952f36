/** Following a seat link or a spectator's link: the secret is kept, and leaves the address bar. */

import { askGame } from "../../client/games.js";
import { keep } from "../../client/keyring.js";
import { findSeat } from "../../client/seats.js";
import { ask } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";

/** @import { SideName, Viewer } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [id = "", secret = ""]) {
  const [{ viewer }, present] = await Promise.all([askGame("GET", id, "state", undefined, { secret }), findSeat(id)]);
  if (await shouldKeep(present?.side ?? null, viewer)) keep({ id, secret });
  if (root.isConnected) location.replace(`#/game/${id}`);
}

/**
 * A browser holds one secret for a game, and a link never takes a seat from it unasked.
 * @param {SideName | null} present
 * @param {Viewer} offered
 */
async function shouldKeep(present, offered) {
  if (present === null || present === offered) return true;
  if (offered === "spectator") return false;
  return ask({
    title: t("online.swap.title"),
    message: t("online.swap.warning"),
    confirm: t("online.swap"),
    danger: true,
  });
}
