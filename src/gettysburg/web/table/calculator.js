/** A calculator: its controls, and the referee's answer with the working, renewed at each change. */

import { messageOf, post } from "../client/api.js";
import { h, render } from "../lib/dom.js";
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
  const title = t(`table.sum.${name}`);
  const element = h("section", { class: "card table-calculator", "aria-label": title });
  /** @type {(given?: Values) => Values} */
  const startingWith = (given) => ({ ...structuredClone(form.blank), ...preset, ...given, ...readings });
  let values = startingWith(entered);
  let edited = false;
  /** The referee's latest answer, or why there is none. @type {Working | string | null} */
  let reply = null;
  let asked = 0;

  function view() {
    const [failure, working] = typeof reply === "string" ? [reply, null] : [null, reply];
    const clear = h(
      "button",
      { type: "button", class: "quiet", onclick: () => change(startingWith()) },
      t("table.sums.reset"),
    );
    return [
      h("header", {}, h(heading, {}, title), clear),
      h("div", { class: edited ? "table-edited" : null, oninput: () => change(values) }, form.controls(values)),
      h(
        "p",
        { class: failure ? "table-verdict problem" : "table-verdict", role: "status" },
        failure,
        working && verdictOf(working),
      ),
      h("div", {}, working && workingOf(working)),
    ];
  }

  /** @param {Values} next */
  function change(next) {
    [values, edited] = [next, true];
    ask();
    onEdit(values);
  }

  async function ask() {
    const mine = ++asked;
    render(element, view);
    const answer = await post(`api/table/sums/${name}`, form.question?.(values) ?? values).catch(messageOf);
    if (mine !== asked) return;
    reply = answer;
    render(element, view);
  }

  ask();
  return element;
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
