/** A calculator: its controls, and the referee's answer with the working, renewed at each change. */

import { messageOf, post } from "../client/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { FORMS } from "./forms.js";
import { verdictOf, workingOf } from "./lines.js";
import { presentScreen, storedSum, storeSum } from "./storage.js";

/** @import { Values, Working } from "./types.js" */

/**
 * @param {string} name
 * @param {"h2" | "h3"} heading
 * @param {object} known
 * @param {Values} [known.preset] What the turn already knows.
 * @param {Values} [known.readings] What follows from the players' readings of the aid.
 * @param {Values} [known.entered] What they entered before.
 * @param {(values: Values) => void} known.onEdit
 */
export function calculator(name, heading, { preset, readings, entered, onEdit }) {
  const form = FORMS[name];
  const controls = h("div", { oninput: edited });
  const verdict = h("p", { class: "table-verdict", role: "status" });
  const working = h("div", {});
  /** @type {Values} */
  let values;
  let asked = 0;

  /** @param {Values} [given] */
  function show(given) {
    values = { ...structuredClone(form.blank), ...preset, ...given, ...readings };
    fill(controls, form.controls(values));
    ask();
  }

  function reset() {
    show();
    onEdit(values);
  }

  function edited() {
    controls.classList.add("table-edited");
    onEdit(values);
    ask();
  }

  async function ask() {
    const mine = ++asked;
    /** @type {Working | string} */
    const reply = await post(`api/table/sums/${name}`, form.question?.(values) ?? values).catch(messageOf);
    if (mine !== asked) return;
    const failed = typeof reply === "string";
    verdict.classList.toggle("problem", failed);
    fill(verdict, failed ? reply : verdictOf(reply));
    fill(working, !failed && workingOf(reply));
  }

  show(entered);
  const title = t(`table.sum.${name}`);
  const clear = h("button", { type: "button", class: "quiet", onclick: reset }, t("table.sums.reset"));
  return h(
    "section",
    { class: "card table-calculator", "aria-label": title },
    h("header", {}, h(heading, {}, title), clear),
    controls,
    verdict,
    working,
  );
}

/**
 * One calculator by name, or else the list of them.
 * @param {string} [name]
 */
export async function calculators(name = "") {
  if (Object.hasOwn(FORMS, name)) {
    const back = h("a", { class: "button", href: "#/table/sums" }, t("table.sums.all"));
    const { presets } = await presentScreen();
    const onEdit = (/** @type {Values} */ values) => storeSum(name, values);
    const known = { readings: presets[name], entered: storedSum(name), onEdit };
    return h("div", { class: "stack" }, calculator(name, "h2", known), back);
  }
  const links = Object.keys(FORMS).map((each) =>
    h("li", {}, h("a", { class: "button", href: `#/table/sums/${each}` }, t(`table.sum.${each}`))),
  );
  return h("ul", { class: "table-menu" }, links);
}
