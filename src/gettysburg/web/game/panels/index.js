// All that is read rather than played: the state of the battle, the log and the position in words.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { armiesPanel, stacksPanel } from "./armies.js";
import { arrivalsPanel, timetablePanel } from "./arrivals.js";
import { clockPanel, clockStrip } from "./clock.js";
import { Log } from "./log.js";
import { objectivesPanel } from "./objectives.js";
import { redrawer } from "./parts.js";
import { positionPanel } from "./position.js";
import { Tabs } from "./tabs.js";

/** @import { Places } from "../../board/types.js" */
/** @import { ScenarioData, Presentation } from "../../client/types.js" */
/** @import { ShowPlaces } from "./parts.js" */

/** From this size the state has a column of its own; below it, a tab. layout.css has the same figures. */
const WIDE = "(min-width: 1180px) and (min-height: 501px)";

/** @param {string} label @param {HTMLElement[]} children */
const scroller = (label, ...children) =>
  h("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": label }, ...children);

export class Panels {
  strip = h("p", { class: "game-strip" });
  column = h("div", { class: "game-state" });
  tabs = new Tabs(() => this.#drawPosition());
  #parts = Array.from({ length: 5 }, () => h("div", {}));
  #redraw = [this.strip, ...this.#parts].map(redrawer);
  #state = scroller(t("play.state"), ...this.#parts);
  #position = scroller(t("play.position"));
  #wide = matchMedia(WIDE);
  /** @type {Presentation | null} */
  #presentation = null;

  /** @param {ScenarioData} scenario @param {ShowPlaces} show @param {(places: Places | null) => void} point */
  constructor(scenario, show, point) {
    this.scenario = scenario;
    this.showPlaces = show;
    this.log = new Log(show, point);
    const state = { label: t("play.state"), element: this.#state };
    const others = [
      { label: t("play.log"), element: this.log.element },
      { label: t("play.position"), element: this.#position },
    ];
    const arrange = () => {
      this.#state.hidden = false;
      if (this.#wide.matches) this.column.append(this.#state);
      this.tabs.set(this.#wide.matches ? others : [state, ...others]);
    };
    this.#wide.onchange = arrange;
    arrange();
  }

  /** @param {Presentation} presentation */
  show(presentation) {
    const { view } = presentation;
    const { scenario, showPlaces } = this;
    const armies = Object.values(view.armies).map((army) => ({
      ...army,
      blocks: army.blocks.map(({ place }) => place),
    }));
    const [strip, clock, sizes, objectives, arrivals, stacks] = this.#redraw;
    strip([view.clock, view.outcome, armies], () => clockStrip(view, scenario));
    clock([view.clock, view.step, view.phase.side], () => [clockPanel(view, scenario)]);
    sizes(armies, () => [armiesPanel(view)]);
    objectives(view.objectives, () => [objectivesPanel(view, scenario, showPlaces)]);
    arrivals(armies, () => [arrivalsPanel(view, scenario, showPlaces), timetablePanel(view, scenario)]);
    stacks(armies, () => [stacksPanel(view, scenario)]);
    this.log.show(presentation.log);
    this.#presentation = presentation;
    this.#drawPosition();
  }

  destroy() {
    this.#wide.onchange = null;
  }

  #drawPosition() {
    const presentation = !this.#position.hidden && this.#presentation;
    this.#position.replaceChildren(
      ...(presentation ? positionPanel(presentation, this.scenario, this.showPlaces) : []),
    );
  }
}
