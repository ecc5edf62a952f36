/** The tool for the objective markers, and the ground that they may move to (5.3, 11.3). */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { markArea } from "../drawing.js";
import { switches, toggled } from "./parts.js";

/** @import { ScenarioDraft } from "../../types.js" */
/** @import { Tool, Workbench } from "../types.js" */

/** @param {Workbench} bench @returns {Tool} */
export function markersTool(bench) {
  const { draft } = bench;
  let key = "objectives";

  /** @param {string} value */
  function choose(value) {
    key = value;
    bench.redraw();
  }

  /** @param {ScenarioDraft} document @param {number} area */
  function toggle(document, area) {
    const { start } = document;
    if (key === "battlefield") document.battlefield = toggled(document.battlefield ?? [], area);
    else document.objectives = toggled(document.objectives, area);
    const { battlefield = [], objectives } = document;
    if (start?.taken) start.taken = start.taken.filter(({ objective }) => objectives.includes(objective));
    // The ground always holds the markers.
    document.battlefield = battlefield.length ? [...new Set([...battlefield, ...objectives])] : undefined;
  }

  const anywhere = () => draft.change((document) => Object.assign(document, { battlefield: undefined }));

  return {
    click: ({ area }) => area >= 0 && draft.change((document) => toggle(document, area)),
    goTo({ path }) {
      key = path[0] === "battlefield" ? "battlefield" : "objectives";
    },
    marks: (spot) => [
      draft.document.battlefield?.map((area) => markArea(bench.sheet, area, "ground")),
      spot && markArea(bench.sheet, spot.area),
    ],
    panel: () => [
      switches(
        t("editor.tool.markers"),
        ["objectives", "battlefield"].map((each) => [each, t(`editor.markers.${each}`)]),
        key,
        choose,
      ),
      h("p", { class: "muted" }, t(`editor.markers.${key}.note`)),
      key === "battlefield" && h("button", { type: "button", onclick: anywhere }, t("editor.markers.anywhere")),
    ],
  };
}
