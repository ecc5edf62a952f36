/** The server's lines in words: reminders, and the working of a sum. */

import { STAGES } from "../client/constants.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ruleLink } from "../rules/dialog.js";

/** @import { Line, Working } from "./types.js" */

/** @param {Line} line */
export function words({ key, slots }) {
  return t(key, slots);
}

/**
 * A link to a line's rule, which says so if the line is a ruling of ours.
 * @param {Line} line
 */
export function source({ rule, ruling }) {
  const link = ruleLink(rule);
  link.classList.add("table-source");
  if (ruling) {
    link.classList.add("table-ruling");
    link.textContent = link.ariaLabel = t("table.ruling", { rule });
  }
  return link;
}

/** @param {Line[]} lines */
export function reminders(lines) {
  const items = lines.map((line) => h("li", { class: line.ruling && "muted" }, words(line), " ", source(line)));
  return items.length > 0 && h("ul", { class: "table-reminders" }, items);
}

/** @param {Working} working */
export function verdictOf(working) {
  return working.verdict.map(words).join(" ");
}

/** @param {Working} working */
export function workingOf({ lines }) {
  const rows = lines.map((line) => h("tr", {}, h("td", {}, words(line), " ", source(line)), h("td", {}, line.figure)));
  return [
    h("table", { class: "table-working", "aria-label": t("table.working") }, h("tbody", {}, rows)),
    lines.some((line) => line.ruling) && h("p", { class: "table-caveat" }, t("table.rests-on-ruling")),
  ];
}

/** A step of the turn, or a stage of an attack. @param {string} name */
export function stepName(name) {
  return t(STAGES.some((stage) => stage.name === name) ? `stage.${name}` : `table.step.${name}`);
}
