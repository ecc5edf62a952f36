/** What a game says of the club that it is played in. */

import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { ClientState } from "../client/types.js" */

/** @param {ClientState} state */
export function clubLink({ club }) {
  if (!club) return null;
  const [page, label] = club.league ? [`/league/${club.league}`, t("club.to-the-league")] : ["", t("club.to-the-club")];
  return h("a", { class: "button", href: `#/club/${club.id}${page}`, title: club.name }, label);
}

/** @param {import("../client/connection.js").Connection} game */
export function settlementNote(game) {
  const element = h("div");
  function draw() {
    const settlement = game.state.club?.settlement;
    render(element, () => settlement && h("p", { class: "game-status" }, t(`club.settlement.${settlement}`)));
  }
  game.on("state", draw);
  draw();
  return element;
}
