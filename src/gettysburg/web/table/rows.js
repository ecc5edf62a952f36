/** Controls for lists: the tokens on a position, and a row for each position or hour. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { editing } from "./controls.js";

/** @import { Child } from "../lib/dom.js" */

const STRENGTHS = [1, 2, 3];
const MOST_ROWS = 12;

/**
 * A position's tokens: tap a strength to add one, and a token to take it off.
 * @param {number[]} tokens
 * @param {number} most
 */
export function tokenRack(tokens, most) {
  const full = tokens.length >= most;
  const placed = tokens.map((strength, index) => {
    const onclick = editing(({ currentTarget }) => {
      tokens.splice(index, 1);
      currentTarget.parentNode.nextSibling.focus();
    });
    return h("button", { type: "button", "aria-label": t("table.rows.drop-token", { strength }), onclick }, strength);
  });
  const adders = STRENGTHS.map((strength) => {
    const onclick = editing(() => full || tokens.push(strength));
    const purpose = t("table.rows.add-token", { strength });
    return h("button", { type: "button", "aria-label": purpose, "aria-disabled": full, onclick }, `+${strength}`);
  });
  const none = placed.length === 0 && h("span", { class: "muted" }, t("table.rows.no-tokens"));
  return h("div", { class: "table-field table-rack" }, h("div", { class: "table-tokens" }, placed, none), adders);
}

/**
 * Rows that can be added and taken off the end. There is always one.
 * @param {"position" | "hour"} kind
 * @template Item
 * @param {Item[]} items One for each row.
 * @param {Item} blank
 * @param {(item: Item) => Child} controls
 */
export function rows(kind, items, blank, controls) {
  const add = () => items.push(structuredClone(blank));
  if (items.length === 0) add();
  const shown = items.map((item, index) =>
    h(
      "fieldset",
      { class: "table-row" },
      h("legend", {}, t(`table.rows.${kind}`, { number: index + 1 })),
      controls(item),
    ),
  );
  /** @type {(label: string, edit: () => unknown, possible: boolean) => HTMLElement} */
  const button = (label, edit, possible) =>
    h("button", { type: "button", "aria-disabled": !possible, onclick: possible && editing(edit) }, label);
  const buttons = [
    button(t(`table.rows.add-${kind}`), add, items.length < MOST_ROWS),
    button(t(`table.rows.drop-${kind}`), () => items.pop(), items.length > 1),
  ];
  return [h("div", {}, shown), h("div", { class: "row table-row-buttons" }, buttons)];
}
