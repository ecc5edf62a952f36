// The log: whole sentences, each with its rule. A line lights its place on the map.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ruleLink } from "../../rules/dialog.js";

/** @import { Places } from "../../board/types.js" */
/** @import { LogEntry } from "../../lib/types.js" */
/** @import { ShowPlaces } from "./parts.js" */

/** A late game has thousands of lines. Older ones are drawn when they are asked for. */
const PAGE = 120;
const FIRST_PAGE = 40;

/** @param {LogEntry} entry */
export const hasPlace = ({ places }) => places.positions.length + places.areas.length > 0;

export class Log {
  #list = h("ol", {});
  #more = h("button", { type: "button", hidden: true, onclick: () => this.#showEarlier() }, t("play.log.earlier"));
  element = h(
    "div",
    { class: "log", tabindex: 0, role: "group", "aria-label": t("play.log") },
    h("div", {}, this.#more, this.#list),
  );
  /** @type {LogEntry[]} */
  #entries = [];
  /** The first entry that is drawn. */
  #first = 0;

  /** @param {ShowPlaces} show @param {(places: Places | null) => void} point */
  constructor(show, point) {
    this.showPlaces = show;
    this.point = point;
  }

  /** @param {LogEntry[]} entries the whole log */
  show(entries) {
    const lines = this.#list.children;
    let kept = this.#first;
    while (kept < this.#entries.length && this.#entries[kept].sentence === entries[kept]?.sentence) kept++;
    while (lines.length > kept - this.#first) lines[lines.length - 1].remove();
    if (entries.length - this.#first > 2 * PAGE || entries.length < this.#first) {
      this.#list.replaceChildren();
      kept = this.#first = Math.max(0, entries.length - FIRST_PAGE);
    }
    this.#list.append(...entries.slice(kept).map((entry) => this.#line(entry)));
    this.#more.hidden = !this.#first;
    this.#entries = [...entries];
  }

  #showEarlier() {
    const first = Math.max(0, this.#first - PAGE);
    this.#list.prepend(...this.#entries.slice(first, this.#first).map((entry) => this.#line(entry)));
    this.#first = first;
    this.#more.hidden = !first;
    if (!first) this.element.focus();
  }

  /** @param {LogEntry} entry */
  #line(entry) {
    const { event, sentence, places } = entry;
    const pointing = {
      onclick: () => this.showPlaces(places),
      onmouseenter: () => this.point(places),
      onmouseleave: () => this.point(null),
    };
    const text = hasPlace(entry)
      ? h("button", { type: "button", class: "place-link", ...pointing }, sentence)
      : h("span", {}, sentence);
    return h("li", { class: event.side, "data-kind": event.kind }, text, ruleLink(event.rule));
  }
}
