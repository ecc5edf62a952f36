// What the attacker's artillery will do, in figures and in words.

import { t } from "../../lib/i18n.js";
import { distinct, parseAction } from "../actions.js";

/** @import { AttackForecast, Names, PlacedToken, Volley } from "../../client/types.js" */

/** It comes from a few dozen guesses, so it is given to the nearest 5. @param {number} chance */
export const percent = (chance) => Math.round(chance * 20) * 5;

/**
 * The next token, its hits, the defender's hits and each column's chance, the best first. Tokens that come to the same
 * share a row.
 * @param {Record<string, Volley>} choices by action @param {Names} names
 */
export function gunRows(choices, names) {
  /** @type {Map<string, {labels: string[], cells: string[], merit: number}>} */
  const rows = new Map();
  const places = distinct(Object.keys(choices).flatMap((action) => parseAction(action).numbers));
  for (const [action, volley] of Object.entries(choices)) {
    const { name: token, numbers } = parseAction(action);
    const chances = volley.columns.map(({ chance }) => percent(chance));
    const cells = [String(volley.hits), taken(volley), chances.map((each) => `${each}%`).join(" / ")];
    const row = rows.get(String(cells)) ?? { labels: [], cells, merit: chances.reduce((a, b) => a + b) };
    if (!token) row.labels.push(t("coach.forecast.idle"));
    else if (places.length > 1) row.labels.push(listed([{ token, position: numbers[0] }], names));
    else row.labels.push(names.tokens[token]);
    rows.set(String(cells), row);
  }
  return [...rows.values()].sort((a, b) => b.merit - a.merit).map(({ labels, cells }) => [labels.join("; "), ...cells]);
}

/** What the rows do not say. @param {AttackForecast} forecast @param {Names} names */
export function gunSummary({ picked, picked_hits, best, choices }, names) {
  const outlook = [
    best.hits > picked_hits && t("coach.forecast.best", { guns: listed(best.guns, names), count: best.hits }),
    !best.hits && t("coach.forecast.no-hit"),
    best.most_taken ? t("coach.forecast.fire", { hits: taken(best) }) : t("coach.forecast.no-fire"),
  ];
  const sentences = [
    best.columns.some(({ highest, chance }) => highest > 0 && !percent(chance)) && t("coach.forecast.survive"),
    picked.length > 0 && t("coach.forecast.picked", { guns: listed(picked, names), count: picked_hits }),
    ...(Object.keys(choices).length ? [] : outlook),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {PlacedToken[]} guns @param {Names} names */
const listed = (guns, names) =>
  guns.map(({ token, position }) => `${names.tokens[token]} (${names.positions[position]})`).join(", ");

/** @param {Volley} volley */
const taken = ({ fewest_taken, most_taken }) =>
  fewest_taken === most_taken ? String(most_taken) : `${fewest_taken}–${most_taken}`;
