// The end of a game, and the ways on from it.

import { download } from "../client/games.js";
import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clubLink } from "../online/club.js";
import { clockLabel } from "./labels.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { SideName } from "../client/types.js" */

/** @param {Connection} game @param {SideName} winner @param {HTMLElement | null} rematch */
export function drawVictory(game, winner, rematch) {
  const { view, kind, viewer, can_download } = game.state;
  const personal = kind !== "screen" && viewer !== "spectator";
  const combats = game.log.filter(({ event }) => event.kind === "close-combat").length;
  const lost = (/** @type {SideName} */ side) =>
    view.armies[side].blocks.filter(({ place }) => place === "eliminated").length;
  return h(
    "section",
    { key: "victory", class: `game-victory ${winner}`, tabindex: -1 },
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
      h("a", { class: "button primary", href: `#/replay/${game.id}/review` }, t("review.open")),
      h("a", { class: "button", href: `#/replay/${game.id}` }, t("play.victory.replay")),
      rematch,
      clubLink(game.state),
      can_download &&
        h("button", { type: "button", onclick: reporting(() => download(game.id)) }, t("play.victory.download")),
    ),
  );
}

/** It asks nothing urgent, so it does not take the focus. @param {Connection} game @param {() => void} then */
export function drawSurrender(game, then) {
  /** @param {boolean} accept @param {string} label */
  const answer = (accept, label) => {
    const onclick = reporting(async () => {
      await game.answerSurrender(accept);
      if (!accept) then();
    });
    return h("button", { type: "button", "data-once": true, onclick }, label);
  };
  return h(
    "section",
    { class: "game-status game-surrender" },
    h("p", {}, t("play.surrender")),
    h("div", { class: "row" }, answer(true, t("play.surrender.accept")), answer(false, t("play.surrender.decline"))),
  );
}
