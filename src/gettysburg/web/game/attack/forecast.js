// What an attack's columns can expect: the plain sum of each close combat, and the computer's odds with artillery.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { distinct } from "../actions.js";
import { resultRange, signed } from "../labels.js";
import { gunSummary, gunTable, percent } from "./guns.js";

/** @import { AttackForecast, ColumnOdds, Forecast, Names, Presentation, View } from "../../client/types.js" */
/** @import { BattleState } from "../types.js" */

/** Once the guns have fired, the plain sum is all that there is to tell. @param {View} view */
const gunsHaveFired = ({ step }) => step === "combat-order";

/** @param {Presentation} presentation */
export const wantsOdds = ({ view, preview }) => preview.columns.length > 0 && !gunsHaveFired(view);

/** @param {Presentation} presentation @param {BattleState["forecast"]} odds @param {Names} names */
export function drawForecast({ view, preview: { columns } }, odds, names) {
  if (!columns.length) return null;
  const known = typeof odds === "object" ? odds : null;
  const cards = columns.map((forecast, index) => {
    const column = typeof odds === "string" ? odds : odds?.best.columns[index];
    return drawColumn(forecast, index, column, view, names);
  });
  return h(
    "div",
    { class: "forecasts", tabindex: 0, role: "group", "aria-label": t("play.forecast") },
    known && drawGunTable(known, names),
    cards,
    known && h("p", { class: "forecast-guns" }, gunSummary(known, names)),
    h("p", { class: "small-print" }, outlook(columns, view)),
  );
}

/** @param {Forecast} forecast @param {number} index @param {ColumnOdds | string | undefined} odds @param {View} view @param {Names} names */
function drawColumn(forecast, index, odds, view, names) {
  const count = Math.max(1, view.armies[view.phase.side].blocks.filter((block) => block.column === index).length);
  const target = names.positions[forecast.target];
  const terms = [
    ["attacking-strength", signed(forecast.attacking_strength)],
    ["defending-strength", forecast.defending_strengths.map((strength) => signed(-strength)).join(" / ")],
    ...forecast.modifiers.map(({ name, value }) => [name, signed(value)]),
  ];
  return h(
    "section",
    { class: "forecast" },
    h("h2", {}, t("play.forecast.title", { target, count })),
    odds && drawOdds(odds),
    h("strong", {}, resultRange(forecast, gunsHaveFired(view) ? "coach.forecast" : "play.forecast")),
    h(
      "ul",
      { class: "sum" },
      terms.map(([name, value]) => h("li", {}, h("span", {}, t(`modifier.${name}`)), " ", h("b", {}, value))),
    ),
    forecast.may_be_iron && h("p", { class: "small-print" }, t("play.forecast.iron")),
  );
}

/** It takes its two lines at once, so that nothing moves when the odds come. @param {ColumnOdds | string} odds */
function drawOdds(odds) {
  const [chance, range] =
    typeof odds === "string"
      ? [t(`coach.forecast.${odds}`), "\u00a0"]
      : [t("coach.forecast.chance", { chance: percent(odds.chance) }), resultRange(odds, "coach.forecast")];
  return h("p", { class: "forecast-odds" }, h("b", {}, chance), h("span", {}, range));
}

/** @param {AttackForecast} forecast @param {Names} names */
function drawGunTable({ choices }, names) {
  const heads = ["token", "hits", "taken", "chance"].map((head) =>
    h("th", { scope: "col" }, t(`coach.forecast.head.${head}`)),
  );
  const row = (/** @type {string[]} */ [label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...cells.map((cell) => h("td", {}, cell)));
  const groups = gunTable(choices, names).map(({ place, rows }) =>
    h("tbody", {}, place && h("tr", {}, h("th", { scope: "rowgroup", colspan: heads.length }, place)), rows.map(row)),
  );
  const named = { class: "forecast-guns", "aria-label": t("coach.forecast.guns") };
  return groups.length > 0 && h("table", named, h("thead", {}, h("tr", {}, heads)), groups);
}

/** What holds for the whole attack. @param {Forecast[]} columns @param {View} view */
function outlook(columns, view) {
  const support = distinct(columns.flatMap((column) => column.supporting_positions)).length;
  const defence = columns[0].defending_positions.length;
  const guns = [
    support ? t("play.forecast.support", { count: support }) : t("play.forecast.no-support"),
    defence ? t("play.forecast.defence", { count: defence }) : t("play.forecast.no-defence"),
  ];
  const notes = [t("play.forecast.wins"), columns.length > 1 && t("play.forecast.two")];
  return [...notes, ...(gunsHaveFired(view) ? [] : guns)].filter(Boolean).join(" ");
}
