// The game screen as a function of its state. The map, the panels and the banner draw themselves.

import { h } from "../lib/dom.js";
import { drawChoices } from "./controls/choices.js";
import { drawNotice } from "./controls/notice.js";
import { drawTools } from "./controls/tools.js";
import { drawTray } from "./controls/tray.js";

/** @import { Panels } from "./panels/index.js" */
/** @import { BattleState, Handlers } from "./types.js" */

/** layout.css has the same figures. */
const ON_ITS_SIDE = "(min-width: 520px) and (max-height: 500px)";

/** @param {BattleState} state */
export const promptOf = ({ narration, offer, presentation }) => narration ?? (offer.prompt || presentation.prompt);

/** @param {BattleState} state @param {Handlers} handlers @param {{ map: HTMLElement, panels: Panels, banner?: HTMLElement }} parts */
export function drawBattle(state, handlers, { map, panels, banner }) {
  const { presentation, narration, notice } = state;
  const asks = narration === null && presentation.legal.length ? presentation.view.viewer : "";
  const message = notice && drawNotice(notice, handlers.dismiss);
  // Advice is read with an eye on the map, and a phone on its side has no map to spare.
  const beside = Boolean(notice?.advice) || matchMedia(ON_ITS_SIDE).matches;
  return [
    h(
      "div",
      { class: "game-centre" },
      panels.strip,
      h("p", { class: "game-prompt", tabindex: -1, "data-asks": asks }, promptOf(state)),
      h("div", { class: "game-map" }, map, !beside && message),
    ),
    h(
      "div",
      { class: "game-side" },
      h("div", { class: "game-banner" }, banner),
      drawChoices(state, handlers, beside && message),
    ),
    h("div", { class: "game-bar" }, drawTray(state, handlers), drawTools(state, handlers)),
    panels.tabs,
    panels.column,
  ];
}

/** Where the next choice is made. @param {HTMLElement} battle @param {BattleState} state */
export function nextControl(battle, { offer, selection }) {
  const selectors = [
    offer.lit?.length && !offer.buttonsLead && ".board",
    !selection.token && !offer.marked?.length && ".token.usable",
    ".buttons button:not([aria-disabled], .back)",
    ".buttons .back",
    ".game-prompt",
  ];
  return /** @type {HTMLElement} */ (selectors.map((each) => each && battle.querySelector(each)).find(Boolean));
}
