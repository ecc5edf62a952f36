/** Links that show a rule over the present screen, so that a game need not be left. */

import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** The rest is loaded on demand: most screens carry these links, and most visits follow none. */
export const showRule = reporting(async (/** @type {string} */ number) => {
  const { openRule } = await import("./one-rule.js");
  await openRule(number, ruleLink);
});

/** @param {string} number */
export function ruleLink(number) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showRule(number);
  }
  const label = t("rules.link", { number });
  return h("a", { href: `#/rules/${number}`, "aria-label": label, "aria-haspopup": "dialog", onclick }, number);
}

/** The sentence in parts, with each "(10.1)" made a link. @param {string} sentence */
export function withRuleLinks(sentence) {
  return sentence.split(/(?<=\()(\d+\.\d+)(?=\))/).map((part, index) => (index % 2 ? ruleLink(part) : part));
}
