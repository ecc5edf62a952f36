/** #/set-pieces: a card for each, which leads to the form for a new game. */

import { get } from "../client/api.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { SIDES } from "../lib/sides.js";
import { keptResults } from "./results.js";
import { odds } from "./setup/odds.js";
import { formFor, usualLevel } from "./suggestion.js";

/** @import { Offer, ScenarioInfo } from "../client/types.js" */

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {[Offer, void]} */
  const [offer] = await Promise.all([get("api/offer"), useStyles(new URL("short-games.css", import.meta.url))]);
  const bot = usualLevel(keptResults(), offer);
  const cards = offer.scenarios.filter((each) => each.set_piece).map((each) => card(each, bot));
  setTitle(t("short.set-pieces"));
  root.append(
    h(
      "div",
      { class: "page stack" },
      h("h1", {}, t("short.set-pieces")),
      h("p", {}, t("short.set-pieces.about")),
      h("div", { class: "set-pieces" }, cards),
      h("small", { class: "muted" }, t("short.set-pieces.method")),
    ),
  );
}

/** @param {ScenarioInfo} scenario @param {string} bot */
function card({ id, title, description, self_play, minutes }, bot) {
  const ways = SIDES.map((side) =>
    h(
      "a",
      { class: `button ${side}`, href: formFor({ scenario: id, bot, side }) },
      t(`short.play.${side}`),
      minutes[side] > 0 && h("small", {}, t("short.minutes", { minutes: minutes[side] })),
    ),
  );
  return h(
    "article",
    { class: "card stack", "data-scenario": id },
    h("h2", {}, title),
    h("p", {}, t(`scenario.${id}.history`)),
    h("p", { class: "set-piece-aim" }, description),
    self_play && h("p", { class: "muted" }, odds(self_play)),
    h("div", { class: "set-piece-sides" }, ways),
  );
}
