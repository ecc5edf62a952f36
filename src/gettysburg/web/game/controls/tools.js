// The row of tools under the map.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recapStart } from "../playback.js";

/** @import { Attributes } from "../../lib/dom.js" */
/** @import { BattleState, Handlers } from "../types.js" */

const ICONS = {
  undo: "M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
  hint: "M8 18h4M7 15h6v-2a6 6 0 1 0-6 0Z",
  analysis: "M10 18v-6L4 6V2M10 12l6-6V2M2 4l2-2 2 2M14 4l2-2 2 2",
  fire: "M10 18 2 6a12 12 0 0 1 16 0ZM7 4l3 14 3-14",
  recap: "M3 10a7 7 0 1 0 2-5M4 1v5h5M9 8v5l4-2.5Z",
  panels: "M3 5h14M3 10h14M3 15h14",
};

/** @param {BattleState} state @param {Handlers} handlers A tool with no handler is left out. */
export function drawTools({ presentation, narration, enemyFire, panelsOpen }, handlers) {
  const { view, legal, log, can_undo } = presentation;
  const seated = view.viewer !== "spectator";
  /** @param {keyof typeof ICONS} name @param {Attributes} attributes */
  const tool = (name, attributes, label = t(`play.tool.${name}`)) =>
    handlers[name] &&
    h(
      "button",
      { type: "button", class: `tool-${name}`, onclick: handlers[name], ...attributes },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: ICONS[name] })),
      h("span", {}, label),
    );
  const enabled = (/** @type {boolean} */ usable) => ({ disabled: !usable || narration !== null });
  return h(
    "div",
    { class: "game-tools", role: "group", "aria-label": t("play.tools") },
    seated && tool("undo", enabled(can_undo)),
    seated && tool("hint", enabled(legal.length > 0)),
    tool("analysis", enabled(!view.outcome)),
    tool("fire", { "aria-pressed": enemyFire }),
    tool("recap", enabled(recapStart(log, view.viewer) !== null), seated ? undefined : t("play.tool.latest")),
    tool("panels", { "aria-pressed": panelsOpen }),
  );
}
