/** A rule's words: source tags become badges, starred words terms, and rule numbers links. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { readingValues } from "./readings.js";

/** @import { Rule } from "../client/types.js" */

/** Makes the link to a rule. @typedef {(number: string) => HTMLElement} Link */

const MARKUP = /(\[[APR]\]|\*[^*]+\*|\b\d+\.\d+\b)/;
export const SOURCES = ["A", "P", "R"];

/** @param {string} text @param {Link} link */
export function prose(text, link) {
  return text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("[")) return badge(part[1]);
    return part.startsWith("*") ? h("em", {}, part.slice(1, -1)) : link(part);
  });
}

/** @param {Rule} rule @param {Link} link */
export function ruleText({ title, text, table, after, readings, why }, link) {
  return [
    h("p", {}, prose(text, link)),
    table && ruleTable(title, table, link),
    after && h("p", {}, prose(after, link)),
    readings.length > 0 && [h("p", {}, badge("R"), " ", t("readings.choose")), readings.map(readingValues)],
    why &&
      h(
        "p",
        { class: "rules-why" },
        h("strong", {}, readings.length > 0 ? t("readings.why") : t("rules.why")),
        " ",
        prose(why, link),
      ),
  ];
}

/** A wide table scrolls by itself, so the keyboard must be able to reach it. @param {string} name @param {string[][]} rows @param {Link} link */
export function ruleTable(name, [head, ...body], link) {
  /** @type {(cells: string[], tag: "th" | "td") => HTMLElement} */
  const row = (cells, tag) => h("tr", {}, ...cells.map((cell) => h(tag, {}, prose(cell, link))));
  return h(
    "div",
    { class: "rules-table", role: "group", "aria-label": name, tabindex: 0 },
    h("table", {}, h("thead", {}, row(head, "th")), h("tbody", {}, ...body.map((cells) => row(cells, "td")))),
  );
}

/** What these badges mean. @param {string[]} sources */
export function sourceKey(sources) {
  const lines = sources.map((source) => h("li", {}, badge(source), " ", t(`rules.source.${source}.meaning`)));
  return h("ul", { class: "rules-key" }, lines);
}

/** @param {string} source */
function badge(source) {
  return h("span", { class: "rules-badge", "data-source": source }, t(`rules.source.${source}`));
}
