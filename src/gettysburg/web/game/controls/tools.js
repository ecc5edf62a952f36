// The row of tools under the map.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

const ICONS = {
  undo: "M7 3 3 7l4 4M3 7h9a5 5 0 0 1 0 10H8",
  hint: "M8 18h4M7 15h6v-2a6 6 0 1 0-6 0Z",
  analysis: "M10 18v-6L4 6V2M10 12l6-6V2M2 4l2-2 2 2M14 4l2-2 2 2",
  fire: "M10 18 2 6a12 12 0 0 1 16 0ZM7 4l3 14 3-14",
  recap: "M3 10a7 7 0 1 0 2-5M4 1v5h5M9 8v5l4-2.5Z",
  panels: "M3 5h14M3 10h14M3 15h14",
};

/**
 * @typedef {object} Handlers A tool with no handler is left out.
 * @property {() => void} undo
 * @property {() => void} [hint]
 * @property {() => void} [analysis]
 * @property {() => void} [recap]
 * @property {(shown: boolean) => void} fire
 * @property {(shown: boolean) => void} panels
 */

export class Tools {
  /** @param {boolean} seated false for a spectator @param {Handlers} handlers */
  constructor(seated, { undo, hint, analysis, recap, fire, panels }) {
    this.undo = seated ? tool("undo", undo) : undefined;
    this.hint = seated && hint ? tool("hint", hint) : undefined;
    this.analysis = analysis && tool("analysis", analysis);
    this.recap = recap && tool("recap", recap, seated ? t("play.tool.recap") : t("play.tool.latest"));
    this.panels = toggle("panels", panels);
    const tools = [this.undo, this.hint, this.analysis, toggle("fire", fire), this.recap, this.panels];
    this.element = h("div", { class: "game-tools", role: "group", "aria-label": t("play.tools") }, tools);
  }

  /** @param {Record<"undo" | "hint" | "analysis" | "recap", boolean>} usable */
  enable(usable) {
    for (const name of /** @type {const} */ (["undo", "hint", "analysis", "recap"]))
      this[name]?.toggleAttribute("disabled", !usable[name]);
  }

  /** On a phone the panels cover the map. @returns {boolean} whether they were open */
  closePanels() {
    const open = this.panels.ariaPressed === "true";
    if (open) this.panels.click();
    return open;
  }
}

/** @param {keyof typeof ICONS} name @param {() => void} onclick */
const tool = (name, onclick, label = t(`play.tool.${name}`)) =>
  h(
    "button",
    { type: "button", class: `tool-${name}`, onclick },
    svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: ICONS[name] })),
    h("span", {}, label),
  );

/** @param {keyof typeof ICONS} name @param {(pressed: boolean) => void} onChange */
function toggle(name, onChange) {
  const button = tool(name, () => {
    button.ariaPressed = String(button.ariaPressed === "false");
    onChange(button.ariaPressed === "true");
  });
  button.ariaPressed = "false";
  return button;
}
