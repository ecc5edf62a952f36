// What the attacker's artillery will do, in figures and in words.

import { t } from "../../lib/i18n.js";
import { distinct, parseAction } from "../actions.js";

/** @import { AttackForecast, Names, PlacedToken, Volley } from "../../client/types.js" */

/** It comes from a few dozen guesses, so it is given to the nearest 5. @param {number} chance */
export const percent = (chance) => Math.round(chance * 20) * 5;

/**
 * For each position that can fire, and last for none: the next token, its hits, the defender's hits and each column's
 * chance, the best first. Tokens that come to the same share a row.
 * @param {Record<string, Volley>} choices by action @param {Names} names
 * @returns {{ place: string | null, rows: string[][] }[]} A place is named only if there is a choice of them.
 */
export function gunTable(choices, names) {
  const all = Object.entries(choices).map(([action, volley]) => {
    const { name, numbers } = parseAction(action);
    const chances = volley.columns.map(({ chance }) => percent(chance));
    return {
      position: numbers.at(0),
      label: name ? names.tokens[name] : t("coach.forecast.idle"),
      cells: [String(volley.hits), taken(volley), `${chances.join(" / ")}%`],
      merit: name ? chances.reduce((a, b) => a + b) + volley.hits / 10 : -1,
    };
  });
  all.sort((a, b) => b.merit - a.merit);
  const positions = distinct(all.map(({ position }) => position));
  return positions.map((position) => {
    /** @type {Map<string, string[]>} */
    const rows = new Map();
    for (const { label, cells } of all.filter((each) => each.position === position)) {
      const labels = rows.get(String(cells))?.[0];
      rows.set(String(cells), [labels ? `${labels}, ${label}` : label, ...cells]);
    }
    const place = position !== undefined && positions.length > 2 ? names.positions[position] : null;
    return { place, rows: [...rows.values()] };
  });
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
