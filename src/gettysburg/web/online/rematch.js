/** Playing again, with the sides swapped. */

import { keep, secretOf } from "../client/keyring.js";
import { reporting } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isWatching } from "./players.js";

/**
 * Offers a rematch, or answers the opponent's offer. A spectator can follow it once it exists.
 * @param {import("../client/connection.js").Connection} game
 */
export function rematchButton(game) {
  if (isWatching(game.state)) {
    // The list of games knows nothing of one that is watched through a club.
    const follow = () => game.state.club && keep({ id: String(game.state.rematch), secret: secretOf(game.id) });
    const link = h("a", { class: "button", onclick: follow }, t("online.rematch.watch"));
    const draw = () => Object.assign(link, { hidden: !game.state.rematch, href: `#/game/${game.state.rematch}` });
    game.on("state", draw);
    return draw();
  }
  const element = h("span", { class: "row" });
  const ask = reporting(async () => {
    const id = await game.rematch();
    if (id) location.assign(`#/game/${id}`);
  });
  const drop = reporting(() => game.dropRematchOffer());
  /** Each has a key of its own, so that a key press meant for one never lands on its successor. */
  const button = (/** @type {string} */ key, /** @type {() => unknown} */ onclick) =>
    h("button", { key, type: "button", onclick }, t(key));

  function buttons() {
    const { rematch, rematch_offer, viewer } = game.state;
    if (rematch) return button("online.rematch.join", ask);
    if (!rematch_offer) return button("online.rematch", ask);
    if (rematch_offer === viewer) return button("online.rematch.withdraw", drop);
    return [button("online.rematch.accept", ask), button("online.rematch.decline", drop)];
  }

  game.on("state", () => render(element, buttons));
  render(element, buttons);
  return element;
}
