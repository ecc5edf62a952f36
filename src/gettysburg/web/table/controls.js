/** Controls for one thumb. Each edits a field of an object in place, and then fires a bubbling `input` event. */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";

/** @import { Values } from "./types.js" */

let groups = 0;

/** @param {Element} element */
export function changed(element) {
  element.dispatchEvent(new Event("input", { bubbles: true }));
}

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
  const show = () => {
    input.value = values[name];
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: least,
    max: most,
    value: values[name],
    "aria-label": label,
    oninput: () => keep(Number(input.value)),
    onchange: show,
  });
  /** @type {(sign: string, by: number, purpose: string) => HTMLElement} */
  const button = (sign, by, purpose) => {
    const onclick = () => {
      keep(values[name] + by);
      show();
      announce(input.value);
      changed(input);
    };
    return h("button", { type: "button", "aria-label": purpose, onclick }, sign);
  };
  return h(
    "div",
    { class: "table-field table-stepper" },
    h("span", { "aria-hidden": true }, label),
    button("−", -1, t("table.less", { name: label })),
    input,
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
  const group = `table-group-${groups++}`;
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
