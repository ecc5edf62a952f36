/** The editor's tab for the board: a map, and one tool at a time. */

import { useInk } from "../../board/ink.js";
import { h, svg, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { hasSameLayout } from "../draft/board-data.js";
import { drawBoard, drawFaults } from "./drawing.js";
import { EditorMap } from "./map.js";
import { Sheet } from "./sheet.js";
import { TOOLS, toolFor } from "./tools/index.js";

/** @import { Draft } from "../draft/draft.js" */
/** @import { DraftFault, Tab } from "../types.js" */
/** @import { Workbench } from "./types.js" */

await Promise.all([useInk(), useStyles(new URL("../../board/board.css", import.meta.url))]);
await useStyles(new URL("board.css", import.meta.url));

/** @param {Draft} draft @param {() => void} redraw @returns {Tab} */
export function createTab(draft, redraw) {
  let sheet = new Sheet(draft.document.board);
  /** The board as the checker last saw it, to which its faults' places belong. */
  let checked = sheet;
  /** @type {DraftFault | null} */
  let sought = null;
  /** @type {Workbench} */
  const bench = {
    draft,
    redraw,
    focusMap: () => map.element.focus(),
    get sheet() {
      if (sheet.draft !== draft.document.board) {
        const before = sheet;
        sheet = new Sheet(draft.document.board);
        if (!tool.reshapes && !hasSameLayout(before.draft, sheet.draft)) tool.cancel?.();
      }
      return sheet;
    },
  };
  const { vertices } = draft.document.board;
  let chosen = vertices.length ? "draw" : "picture";
  let tool = TOOLS[chosen].create(bench);
  const map = new EditorMap(sheet, () => tool, redraw);

  /** @param {string} name */
  function choose(name) {
    [chosen, tool] = [name, TOOLS[name].create(bench)];
    redraw();
  }

  function checkedSheet() {
    const board = draft.verdict?.document.board ?? draft.document.board;
    if (board === bench.sheet.draft) checked = bench.sheet;
    else if (board !== checked.draft || `${checked.extent}` !== `${sheet.extent}`)
      checked = new Sheet(board, sheet.extent);
    return checked;
  }

  function drawMap() {
    // Lines that are not finished have their own look, which needs no checker.
    const shown = draft.faults.filter(({ path }) => path[1] !== "loose_lines");
    const found = draft.faults.filter(({ sentence }) => sentence === sought?.sentence);
    map.show(bench.sheet, () => [
      drawBoard(bench.sheet, draft.document),
      drawFaults(checkedSheet(), shown, "faulty"),
      drawFaults(checkedSheet(), found, "faulty sought"),
    ]);
  }

  /** @param {string} name */
  const toolButton = (name) =>
    h(
      "button",
      { type: "button", "data-tool": name, "aria-pressed": name === chosen, onclick: () => choose(name) },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: TOOLS[name].icon })),
      t(`editor.tool.${name}`),
    );

  return {
    view() {
      drawMap();
      const { areas, positions } = bench.sheet.board;
      const counts = [t("editor.areas", { count: areas.length }), t("editor.positions", { count: positions.length })];
      return h(
        "div",
        { class: "draft-board" },
        h(
          "div",
          { class: "draft-side" },
          h(
            "div",
            { class: "draft-tools", role: "group", "aria-label": t("play.tools") },
            Object.keys(TOOLS).map(toolButton),
          ),
          h("div", { class: "stack", key: chosen }, h("p", {}, t(`editor.tool.${chosen}.help`)), tool.panel?.()),
          h("p", { class: "muted draft-counts" }, counts.join(" · ")),
        ),
        map.element,
      );
    },

    goTo(fault) {
      sought = fault;
      choose(toolFor(fault.path));
      tool.goTo?.(fault);
      const { corners } = checkedSheet();
      const spanned = checkedSheet().pointsOf(fault);
      const points = [...spanned, ...fault.corners.map((corner) => corners[corner])].filter(Boolean);
      if (points.length) map.frameOn(points);
      map.element.focus();
    },

    destroy: () => map.destroy(),
  };
}
