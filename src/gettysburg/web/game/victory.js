// The end of a game, and the ways on from it.

import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { download } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { rematchButton } from "../online/rematch.js";
import { clockLabel } from "./labels.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { SideName } from "../lib/types.js" */

/** @param {Connection} game @param {SideName} winner */
export function drawVictory(game, winner) {
  const { view, kind, viewer, can_download } = game.state;
  const personal = kind !== "screen" && viewer !== "spectator";
  const combats = game.log.filter(({ event }) => event.kind === "close-combat").length;
  const lost = (/** @type {SideName} */ side) =>
    view.armies[side].blocks.filter(({ place }) => place === "eliminated").length;
  return h(
    "section",
    { class: `game-victory ${winner}`, tabindex: -1 },
    h("h2", {}, personal && viewer === winner ? t("play.victory.yours") : t(`play.victory.${winner}`)),
    h("p", {}, clockLabel(view, game.scenario.names)),
    h(
      "p",
      {},
      t("play.victory.combats", { count: combats }),
      " ",
      t("play.victory.losses", { union: lost("union"), confederate: lost("confederate") }),
    ),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: `#/replay/${game.id}` }, t("play.victory.replay")),
      rematchButton(game),
      can_download &&
        h("button", { type: "button", onclick: reporting(() => download(game.id)) }, t("play.victory.download")),
    ),
  );
}
