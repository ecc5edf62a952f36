// All that is read rather than played: the state of the battle, the log and the position in words.

import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { armiesPanel, stacksPanel } from "./armies.js";
import { arrivalsPanel, timetablePanel } from "./arrivals.js";
import { clockPanel, clockStrip } from "./clock.js";
import { logPanel } from "./log.js";
import { objectivesPanel } from "./objectives.js";
import { positionPanel } from "./position.js";

/** @import { LogEntry, ScenarioData, Presentation } from "../../client/types.js" */
/** @import { Pointing } from "./parts.js" */

/** From this size the state has a column of its own; below it, a tab. layout.css has the same figures. */
const WIDE = "(min-width: 1180px) and (min-height: 501px)";
/** A late game has thousands of entries. Older ones are drawn when they are asked for. */
const PAGE = 120;
const FIRST_PAGE = 40;

/** They are drawn apart from the rest of the screen, since they are large and most clicks do not change them. */
export class Panels {
  strip = h("p", { class: "game-strip" });
  column = h("div", { class: "game-state" });
  tabs = h("div", { class: "tabs" });
  /** The log, while it is scrolled back from its end. @type {Element | null} */
  #reading = null;
  #wide = matchMedia(WIDE);
  /** @type {LogEntry[]} */
  #log = [];
  /** The first entry that is drawn. */
  #first = 0;
  #tab = "";
  #presentation;

  /** @param {ScenarioData} scenario @param {Presentation} presentation @param {Pointing} pointing */
  constructor(scenario, presentation, pointing) {
    this.scenario = scenario;
    this.pointing = pointing;
    this.#presentation = presentation;
    this.#wide.onchange = () => this.show(this.#presentation);
    this.tabs.addEventListener("scroll", (event) => this.#noteScroll(event), { capture: true });
  }

  /** @param {Presentation} presentation */
  show(presentation) {
    this.#presentation = presentation;
    render(this.strip, () => clockStrip(presentation.view, this.scenario));
    render(this.column, () => this.#wide.matches && page("state", this.#drawState()));
    this.showLog(presentation.log);
  }

  /** @param {LogEntry[]} log the whole log, or as much as has been played back */
  showLog(log) {
    const overgrown = log.length - this.#first > 2 * PAGE && log.length !== this.#log.length;
    const reading = this.#reading?.scrollTop ? this.#reading : null;
    const fromTheTop = reading ? reading.scrollHeight + reading.scrollTop : 0;
    if ((overgrown && !reading) || log.length < this.#first) this.#first = Math.max(0, log.length - FIRST_PAGE);
    this.#log = [...log];
    this.#drawTabs();
    // The log scrolls from its end, so new lines would push up those that are being read.
    if (reading) reading.scrollTop = fromTheTop - reading.scrollHeight;
  }

  /** @param {Event} event */
  #noteScroll({ target }) {
    if (target instanceof Element && target.matches(".log")) this.#reading = target.scrollTop < -1 ? target : null;
  }

  destroy() {
    this.#wide.onchange = null;
  }

  #drawTabs() {
    const { scenario, pointing } = this;
    const tabs = this.#wide.matches ? ["log", "position"] : ["state", "log", "position"];
    const open = tabs.includes(this.#tab) ? this.#tab : tabs[0];
    const button = (/** @type {string} */ tab) =>
      h("button", { type: "button", "aria-pressed": tab === open, onclick: () => this.#open(tab) }, t(`play.${tab}`));
    const showEarlier = this.#first > 0 && (() => this.#showEarlier());
    render(this.tabs, () => [
      h("div", { class: "tab-bar", role: "group", "aria-label": t("play.panels") }, tabs.map(button)),
      h(
        "div",
        { class: "tab-page" },
        open === "state" && page("state", this.#drawState()),
        page("log", logPanel(this.#log.slice(this.#first), showEarlier, pointing), open !== "log"),
        open === "position" && page("position", positionPanel(this.#presentation, scenario, pointing.show)),
      ),
    ]);
  }

  #drawState() {
    const { scenario, pointing } = this;
    const { view } = this.#presentation;
    return [
      clockPanel(view, scenario),
      armiesPanel(view),
      objectivesPanel(this.#presentation, scenario, pointing.show),
      arrivalsPanel(view, scenario, pointing.show),
      timetablePanel(view, scenario),
      stacksPanel(view, scenario),
    ];
  }

  /** @param {string} tab */
  #open(tab) {
    this.#tab = tab;
    this.#drawTabs();
  }

  #showEarlier() {
    this.#first = Math.max(0, this.#first - PAGE);
    this.#drawTabs();
    // The button has gone.
    if (!this.#first) /** @type {HTMLElement} */ (this.tabs.querySelector(".log")).focus();
  }
}

/** @param {string} name @param {import("../../lib/dom.js").Child} content */
function page(name, content, hidden = false) {
  const named = { role: "group", "aria-label": t(`play.${name}`) };
  return h("div", { class: name === "log" ? "log" : "scroller", tabindex: 0, hidden, ...named }, content);
}
