/** What several tools use. */

import { h } from "../../../lib/dom.js";

/** @import { Child } from "../../../lib/dom.js" */
/** @import { BoardDraft } from "../../types.js" */

/**
 * A row of buttons of which one is down.
 * @template Value
 * @param {string} label
 * @param {[Value, Child][]} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
export function switches(label, choices, chosen, choose) {
  const buttons = choices.map(([value, face]) =>
    h("button", { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) }, face),
  );
  return h("div", { class: "draft-switches", role: "group", "aria-label": label }, buttons);
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label", { class: "draft-field" }, h("strong", {}, label), control);

/** @param {number[]} ids @param {number} id */
export const toggled = (ids, id) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);

/**
 * Changes a position's terrain, and leaves no empty table behind.
 * @param {BoardDraft} board
 * @param {number} id
 * @param {(position: BoardDraft["positions"][string]) => unknown} edit
 */
export function changePosition(board, id, edit) {
  const position = board.positions[id] ?? {};
  edit(position);
  const says = (/** @type {unknown} */ value) =>
    typeof value === "object" && value ? Object.values(value).some(Boolean) : Boolean(value);
  board.positions[id] = Object.fromEntries(Object.entries(position).filter(([, value]) => says(value)));
  if (!says(board.positions[id])) delete board.positions[id];
}
