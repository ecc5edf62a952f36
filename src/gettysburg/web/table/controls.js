/** Controls for one thumb. Each edits a field of an object in place, and then fires a bubbling `input` event. */

import { announce } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Values } from "./types.js" */

/** Radio buttons are grouped by name, so each object that is edited has a number. @type {WeakMap<Values, number>} */
const numbers = new WeakMap();
let numbered = 0;

/**
 * Draws controls, and again after each edit.
 * @param {() => Child} view
 * @param {() => void} [onEdit]
 */
export function editor(view, onEdit) {
  const element = h("div", {
    oninput() {
      render(element, view);
      onEdit?.();
    },
  });
  render(element, view);
  return element;
}

/** Makes a listener of an edit that fires no `input` event by itself. @param {(event: any) => unknown} edit */
export const editing = (edit) => (/** @type {Event} */ event) => {
  edit(event);
  event.currentTarget?.dispatchEvent(new Event("input", { bubbles: true }));
};

/**
 * @param {string} label
 * @param {Values} values
 * @param {string | number} name
 * @param {number} least
 * @param {number} most
 */
export function stepper(label, values, name, least, most) {
  /** @param {number} wanted */
  const keep = (wanted) => {
    values[name] = Math.min(most, Math.max(least, Math.trunc(wanted)));
  };
  /** @param {{ target: HTMLInputElement }} event */
  function tidy({ target }) {
    keep(Number(target.value));
    target.value = values[name];
  }
  /** A field that is empty or too low may be half typed. @param {{ target: HTMLInputElement }} event */
  const oninput = (event) => event.target.valueAsNumber >= least && tidy(event);
  /** @type {(sign: string, by: number, purpose: string) => HTMLElement} */
  const button = (sign, by, purpose) => {
    const onclick = editing(() => {
      keep(values[name] + by);
      announce(String(values[name]));
    });
    return h("button", { type: "button", "aria-label": purpose, onclick }, sign);
  };
  const field = { type: "number", inputmode: "numeric", min: least, max: most, value: values[name] };
  return h(
    "div",
    { class: "table-field table-stepper", oninput },
    h("span", { "aria-hidden": true }, label),
    button("−", -1, t("table.less", { name: label })),
    h("input", { ...field, "aria-label": label, onchange: editing(tidy) }),
    button("+", 1, t("table.more", { name: label })),
  );
}

/**
 * @param {string} label
 * @param {Values} values
 * @param {string} name
 */
export function toggle(label, values, name) {
  const oninput = () => {
    values[name] = !values[name];
  };
  const box = h("input", { type: "checkbox", checked: Boolean(values[name]), oninput });
  return h("label", { class: "table-field" }, h("span", {}, label), box);
}

/**
 * @template {string | number | null} Option
 * @param {string} label
 * @param {Values} values
 * @param {string} name
 * @param {Option[]} options
 * @param {(option: Option) => string} labelOf
 */
export function oneOf(label, values, name, options, labelOf = String) {
  if (!numbers.has(values)) numbers.set(values, numbered++);
  const group = `table-${numbers.get(values)}-${name}`;
  const buttons = options.map((option) => {
    const oninput = () => {
      values[name] = option;
    };
    const radio = h("input", { type: "radio", name: group, checked: values[name] === option, oninput });
    return h("label", {}, radio, labelOf(option));
  });
  return h(
    "div",
    { class: "table-field table-one-of", role: "radiogroup", "aria-label": label },
    h("span", { "aria-hidden": true }, label),
    h("div", {}, buttons),
  );
}

/**
 * @param {string} label
 * @param {Values} values
 * @param {string} name
 */
export function eitherSide(label, values, name) {
  return oneOf(label, values, name, SIDES, (side) => t(`side.${side}`));
}
