/** Playing again, with the sides swapped. */

import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isWatching } from "./players.js";

/**
 * Offers a rematch, or joins the one that the opponent has offered. A spectator can follow it once it exists.
 * @param {import("../client/connection.js").Connection} game
 */
export function rematchButton(game) {
  if (isWatching(game.state)) {
    const link = h("a", { class: "button" }, t("online.rematch.watch"));
    const draw = () => Object.assign(link, { hidden: !game.state.rematch, href: `#/game/${game.state.rematch}` });
    game.on("state", draw);
    return draw();
  }
  const label = () => (game.state.rematch ? t("online.rematch.join") : t("online.rematch"));
  const start = reporting(async () => location.assign(`#/game/${await game.rematch()}`));
  const button = h("button", { type: "button", onclick: start }, label());
  game.on("state", () => button.replaceChildren(label()));
  return button;
}
