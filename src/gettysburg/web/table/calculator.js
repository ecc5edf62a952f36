/** A calculator: its controls, and the referee's answer with the working, renewed at each change. */

import { messageOf, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { FORMS } from "./forms.js";
import { verdictOf, workingOf } from "./lines.js";

/** @import { Values, Working } from "./types.js" */

/**
 * @param {string} name
 * @param {Values} preset What the turn already knows.
 * @param {"h2" | "h3"} heading
 */
export function calculator(name, preset, heading) {
  const controls = h("div", { oninput: edited });
  const verdict = h("p", { class: "table-verdict", role: "status" });
  const working = h("div", {});
  /** @type {Values} */
  let values;
  let asked = 0;

  function reset() {
    values = { ...structuredClone(FORMS[name].blank), ...preset };
    fill(controls, FORMS[name].controls(values));
    ask();
  }

  function edited() {
    controls.classList.add("table-edited");
    ask();
  }

  async function ask() {
    const mine = ++asked;
    /** @type {Working | string} */
    const reply = await post(`api/table/sums/${name}`, values).catch(messageOf);
    if (mine !== asked) return;
    const failed = typeof reply === "string";
    verdict.classList.toggle("problem", failed);
    fill(verdict, failed ? reply : verdictOf(reply));
    fill(working, !failed && workingOf(reply));
  }

  reset();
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
export function calculators(name = "") {
  if (Object.hasOwn(FORMS, name)) {
    const back = h("a", { class: "button", href: "#/table/sums" }, t("table.sums.all"));
    return h("div", { class: "stack" }, calculator(name, {}, "h2"), back);
  }
  const links = Object.keys(FORMS).map((each) =>
    h("li", {}, h("a", { class: "button", href: `#/table/sums/${each}` }, t(`table.sum.${each}`))),
  );
  return h("ul", { class: "table-menu" }, links);
}
