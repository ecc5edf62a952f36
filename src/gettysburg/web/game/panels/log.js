// The log: whole sentences, each with its rule. A line lights its place on the map.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ruleLink } from "../../rules/dialog.js";
import { linesOf } from "./lines.js";

/** @import { Places } from "../../board/types.js" */
/** @import { LogEntry } from "../../client/types.js" */
/** @import { Line } from "./lines.js" */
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
  /** @type {string[]} */
  #drawn = [];

  /** @param {ShowPlaces} show @param {(places: Places | null) => void} point */
  constructor(show, point) {
    this.showPlaces = show;
    this.point = point;
  }

  /** @param {LogEntry[]} entries the whole log */
  show(entries) {
    if (
      (entries.length - this.#first > 2 * PAGE && entries.length !== this.#entries.length) ||
      entries.length < this.#first
    ) {
      this.#first = Math.max(0, entries.length - FIRST_PAGE);
    }
    this.#entries = [...entries];
    const lines = linesOf(entries.slice(this.#first));
    const drawn = this.#list.children;
    let kept = 0;
    while (kept < lines.length && keyOf(lines[kept]) === this.#drawn[kept]) kept++;
    while (drawn.length > kept) drawn[drawn.length - 1].remove();
    this.#list.append(...lines.slice(kept).map((line) => this.#line(line)));
    this.#drawn = lines.map(keyOf);
    this.#more.hidden = !this.#first;
  }

  #showEarlier() {
    const first = Math.max(0, this.#first - PAGE);
    const earlier = linesOf(this.#entries.slice(first, this.#first));
    this.#list.prepend(...earlier.map((line) => this.#line(line)));
    this.#drawn.unshift(...earlier.map(keyOf));
    this.#first = first;
    this.#more.hidden = !first;
    if (!first) this.element.focus();
  }

  /** @param {Line} line */
  #line({ entries: [entry], sentence, places }) {
    const { event } = entry;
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

/** Two places may share a name, so the words alone do not tell a line. @param {Line} line */
const keyOf = ({ entries, sentence, places }) => `${entries[0].index} ${places.positions} ${places.areas} ${sentence}`;
