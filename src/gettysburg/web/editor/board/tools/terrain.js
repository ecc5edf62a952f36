/** The tools for ridges, slopes and obstruction (1.3). */

import { ridgeHumps, steepWedges } from "../../../board/layers/symbols.js";
import { h, svg } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { markArea, markFacing, markPosition } from "../drawing.js";
import { changePosition, switches } from "./parts.js";

/** @import { Tool, Workbench } from "../types.js" */

const STEEP = 4;
const BRUSHES = [1, 2, 3, STEEP];

/** @param {Workbench} bench @returns {Tool} */
export function ridgeTool(bench) {
  let brush = 1;

  /** @param {number} value */
  function choose(value) {
    brush = value;
    bench.redraw();
  }

  /** @param {number} value */
  function face(value) {
    const d = value === STEEP ? steepWedges([0, 0], [0, -1], 200) : ridgeHumps([0, 0], [0, -1], value);
    const sign = svg("path", { class: value === STEEP ? "steep" : "ridge", d });
    return [
      svg("svg", { class: "board-ink", viewBox: "-100 -88 200 92", "aria-hidden": "true" }, sign),
      value === STEEP ? t("editor.steep") : t("editor.ridge", { ridge: value }),
    ];
  }

  return {
    click({ position, area: front }) {
      if (position < 0) return;
      const { ridge, steep } = bench.sheet.face(position, front);
      bench.draft.change(({ board }) =>
        changePosition(board, position, (terrain) => {
          if (brush === STEEP) terrain.steep = Object.assign({ ...terrain.steep }, { [front]: !steep || undefined });
          else terrain.ridge = Object.assign({ ...terrain.ridge }, { [front]: ridge === brush ? undefined : brush });
        }),
      );
    },
    key(key) {
      if (BRUSHES.includes(Number(key))) brush = Number(key);
    },
    marks: (spot) => spot && spot.position >= 0 && markFacing(bench.sheet, spot.position, spot.area),
    panel: () => [
      switches(
        t("editor.tool.ridge"),
        BRUSHES.map((value) => [value, face(value)]),
        brush,
        choose,
      ),
      h("p", { class: "muted" }, t("editor.ridge.note")),
    ],
  };
}

/** @param {Workbench} bench @returns {Tool} */
export function obstructionTool(bench) {
  return {
    click({ area, position, onPosition }) {
      /** @param {{ obstructed?: boolean }} place */
      const toggle = (place) => Object.assign(place, { obstructed: !place.obstructed || undefined });
      if (area < 0) return;
      bench.draft.change(({ board }) =>
        onPosition ? changePosition(board, position, toggle) : toggle(board.areas[area]),
      );
    },
    marks: (spot) =>
      spot && (spot.onPosition ? markPosition(bench.sheet, spot.position) : markArea(bench.sheet, spot.area)),
  };
}
