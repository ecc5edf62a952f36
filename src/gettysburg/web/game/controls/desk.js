// Where the player is asked and answers: the prompt, the buttons and the tray.

import { announce } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";
import { attackPanel } from "../panels/attack.js";
import { discardSwitch } from "../settings.js";
import { drawButtons } from "./buttons.js";
import { drawTray } from "./tray.js";

/** @import { ScenarioData, Presentation } from "../../client/types.js" */
/** @import { Action } from "../actions.js" */
/** @import { Button, Choice, Offer, Selection } from "../types.js" */

/** @typedef {{ choose(choice: Choice): void, aboutToken(id: string): void, glance(button: Button | null): void }} Handlers */

/** Steps with a few words of help, which are shown where there is room. */
const HELPED = [
  "set-up",
  "withdrawals",
  "withdraw-to",
  "attacks",
  "defensive-artillery",
  "attacking-artillery",
  "reinforcements",
  "marches",
  "march-to",
  "field-works",
  "objectives",
  "tray-limit",
];

export class Desk {
  prompt = h("p", { class: "game-prompt", tabindex: -1 });
  choices = h("div", { class: "game-choices", role: "group", "aria-label": t("play.choices") });
  tray = h("div", { class: "game-tray", role: "group", "aria-label": t("play.tray") });
  #mapLeads = false;
  #said = "";

  /** @param {ScenarioData} scenario @param {HTMLElement} map @param {Handlers} handlers */
  constructor(scenario, map, handlers) {
    this.scenario = scenario;
    this.map = map;
    this.handlers = handlers;
  }

  /** @param {Presentation} presentation @param {Offer} offer @param {Selection} selection */
  show(presentation, offer, selection) {
    const { scenario, handlers } = this;
    const { view, legal } = presentation;
    const prompt = offer.prompt || presentation.prompt;
    this.#mapLeads = Boolean(offer.lit?.length) && !offer.buttonsLead;
    this.prompt.textContent = prompt;
    this.prompt.dataset.asks = legal.length ? view.viewer : "";
    this.choices.dataset.step = view.step;
    fill(
      this.choices,
      attackPanel(presentation, scenario.names),
      offer.note && h("p", { class: "aside" }, withRuleLinks(offer.note)),
      h("div", { class: "buttons" }, drawButtons(offer.buttons ?? [], handlers.choose, handlers.glance)),
      offer.automatic && h("div", { class: "help" }, discardSwitch()),
      legal.length > 0 &&
        HELPED.includes(view.step) &&
        h("p", { class: "aside help" }, withRuleLinks(t(`play.help.${selection.group ? "group" : view.step}`))),
    );
    const onToken = (/** @type {string} */ id, /** @type {Choice | null} */ choice) =>
      choice ? handlers.choose(choice) : handlers.aboutToken(id);
    fill(this.tray, drawTray(view, scenario, offer, selection.token, onToken));
    this.#moveFocusOn();
    if (prompt !== this.#said) announce(prompt);
    this.#said = prompt;
  }

  /** While events are played, there is nothing to do but skip them. @param {() => void} skip */
  watch(skip) {
    this.#mapLeads = false;
    this.#said = "";
    this.prompt.dataset.asks = "";
    this.choices.dataset.step = "";
    const button = h("button", { type: "button", class: "skip", onclick: skip }, t("play.skip"));
    fill(this.choices, h("div", { class: "buttons" }, button));
    for (const token of this.tray.querySelectorAll(".usable")) token.classList.remove("usable");
    this.#moveFocusOn();
  }

  /** What came of an attack stands above the choices until the next one is made. @param {string[]} paragraphs */
  report(paragraphs) {
    if (!paragraphs.length) return;
    const lines = paragraphs.map((paragraph) => h("p", {}, paragraph));
    const named = { role: "group", "aria-label": t("play.report") };
    this.choices.prepend(h("div", { class: "game-report", tabindex: 0, ...named }, lines));
  }

  /** @param {string} sentence */
  narrate(sentence) {
    this.prompt.textContent = sentence;
  }

  /** Marks the button or the token that an action starts with. @param {Action} action */
  suggest({ text, name }) {
    const button = this.choices.querySelector(`[data-action="${CSS.escape(text)}"]`);
    (button ?? this.tray.querySelector(`[data-token="${CSS.escape(name)}"]`))?.classList.add("suggested");
  }

  focus() {
    const button =
      this.choices.querySelector("button:not([aria-disabled], .back)") ?? this.choices.querySelector(".back");
    const token = this.tray.querySelector(".usable");
    const holding = this.tray.querySelector("[aria-pressed=true]");
    const marked = this.tray.querySelector(".marked");
    const first = this.#mapLeads ? this.map : ((holding || marked ? null : token) ?? button ?? this.prompt);
    if (first instanceof HTMLElement && first !== document.activeElement) first.focus({ preventScroll: true });
  }

  /** Drawing anew destroys the control that was used, so the focus moves on to the next choice. */
  #moveFocusOn() {
    const { activeElement } = document;
    const stranded = [document.body, this.map.closest("main"), this.prompt, this.map].some(
      (element) => element === activeElement,
    );
    if (stranded || activeElement?.matches(".game button:disabled")) this.focus();
  }
}
