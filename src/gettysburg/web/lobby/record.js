/** The home page's record against each level, and its suggestion. */

import { failedWith } from "../client/api.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { solvedCount } from "../puzzles/progress.js";
import { fetchResults, keptResults } from "./results.js";
import { formFor, levelsOf, suggestion, wasHelped } from "./suggestion.js";

/** @import { GameResult, Offer } from "../client/types.js" */
/** @import { Suggestion } from "./suggestion.js" */

/** It is drawn at once from what the browser keeps, and again if the server knows more. @param {Offer} offer */
export function record(offer) {
  const element = h("section", { class: "lobby-record" });

  function view() {
    const results = keptResults();
    const next = drawSuggestion(suggestion(results, offer, solvedCount() < offer.puzzles), offer);
    return [
      h("div", { class: "lobby-heading" }, h("h2", {}, t("record.title"))),
      h("div", { class: "record-parts" }, drawTable(results, offer), next),
    ];
  }

  render(element, view);
  const filled = fetchResults().then(
    () => render(element, view),
    (error) => {
      if (!failedWith(error, "unreachable")) throw error;
    },
  );
  return { element, filled };
}

/** @param {GameResult[]} results @param {Offer} offer */
function drawTable(results, offer) {
  const levels = levelsOf(offer);
  const shown = offer.bots.filter((bot) => levels.includes(bot) || results.some((each) => each.bot === bot));
  const heads = [t("record.level"), ...SIDES.map((side) => t(`record.${side}`))];
  const rows = shown.map((bot) =>
    h(
      "tr",
      { "data-bot": bot },
      h("th", { scope: "row" }, t(`lobby.bot.${bot}`)),
      SIDES.map((side) => drawScore(results.filter((each) => each.bot === bot && each.side === side))),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((label) => h("th", { scope: "col" }, label)),
  );
  return h("table", { class: "record-table" }, h("thead", {}, head), h("tbody", {}, rows));
}

/** @param {GameResult[]} results */
function drawScore(results) {
  if (!results.length) return h("td", { class: "muted", title: t("record.unplayed") }, "–");
  const wins = results.filter(({ won }) => won);
  const count = wins.filter(wasHelped).length;
  const score = t("record.score", { won: wins.length, lost: results.length - wins.length });
  return h("td", {}, score, count > 0 && h("small", { class: "muted" }, t("record.helped", { count })));
}

/** @param {Suggestion} suggested @param {Offer} offer */
function drawSuggestion({ why, game }, offer) {
  let [href, label] = ["#/puzzles", t("puzzle.title")];
  if (game) {
    const name = offer.scenarios.find(({ id }) => id === game.scenario)?.title;
    const title = game.handicap ? t(`handicap.${game.handicap}.title`, { title: name }) : name;
    [href, label] = [formFor(game), t(`record.game.${game.side}`, { title, level: t(`lobby.bot.${game.bot}`) })];
  }
  return h(
    "a",
    { class: "card record-next", href, "data-why": why },
    h("small", {}, t("record.next")),
    h("strong", {}, label),
    t(`record.why.${why}`),
  );
}
