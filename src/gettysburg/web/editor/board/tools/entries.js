/** The tool for entries and their roads (9.3). */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { SIDES } from "../../../lib/sides.js";
import { markArea, markLine } from "../drawing.js";
import { neighboursOf, removeEntry, roadThrough } from "../roads.js";
import { field } from "./parts.js";

/** @import { SideName } from "../../../client/types.js" */
/** @import { Tool, Workbench } from "../types.js" */

/** @param {Workbench} bench @returns {Tool} */
export function entriesTool(bench) {
  const { draft } = bench;
  const entries = () => draft.document.board.entries;
  let chosen = Object.keys(entries()).find((id) => entries()[id].road.length < 2) ?? Object.keys(entries())[0];

  /** What a click on an area would make of the road. @param {number} area */
  function roadTo(area) {
    const [{ road }, { board }] = [entries()[chosen], draft.document];
    if (area === road.at(-1)) return road.slice(0, -1);
    return roadThrough(board, neighboursOf(board), [...road.filter((each) => each in board.areas), area]);
  }

  /** @param {string} id */
  function choose(id) {
    chosen = id;
    bench.redraw();
  }

  /** @param {SideName} side */
  function add(side) {
    let number = 1;
    while (`entry-${number}` in entries()) number += 1;
    chosen = `entry-${number}`;
    const entry = { name: t("editor.entry.name", { number }), side, road: [] };
    draft.change(({ board }) => Object.assign(board.entries, { [chosen]: entry }));
  }

  /** @param {string} id */
  function row(id) {
    const { name, side, road } = entries()[id];
    const state = road.length < 2 ? t("editor.entry.no-road") : t("editor.areas", { count: road.length });
    const attributes = {
      type: "button",
      key: id,
      class: side,
      "aria-pressed": id === chosen,
      onclick: () => choose(id),
    };
    return h(
      "button",
      attributes,
      h("span", {}, name),
      h("span", { class: "visually-hidden" }, t(`side.${side}`)),
      h("small", {}, state),
    );
  }

  function details() {
    const change = (/** @type {object} */ values, /** @type {string} */ run = "") =>
      draft.change(({ board }) => Object.assign(board.entries[chosen], values), run);
    const oninput = (/** @type {any} */ { target }) => change({ name: target.value }, `entry ${chosen}`);
    const remove = () => draft.change((document) => removeEntry(document, chosen));
    return [
      field(t("editor.entry.called"), h("input", { value: entries()[chosen].name, oninput })),
      h(
        "div",
        { class: "draft-switches" },
        h("button", { type: "button", onclick: () => change({ road: [] }) }, t("editor.entry.clear")),
        h("button", { type: "button", onclick: remove }, t("editor.entry.remove")),
      ),
    ];
  }

  return {
    click({ area }) {
      if (area < 0 || !entries()[chosen]) return;
      const road = roadTo(area);
      draft.change(({ board }) => Object.assign(board.entries[chosen], { road }));
    },
    goTo({ path: [, , id] }) {
      if (id in entries()) chosen = String(id);
    },
    marks(spot) {
      const { sheet } = bench;
      const entry = entries()[chosen];
      const through = (/** @type {number[]} */ road, /** @type {string} */ look) =>
        road.length > 0 &&
        markLine(
          road.flatMap((area) => (sheet.centres[area] ? [sheet.centres[area]] : [])),
          look,
        );
      return (
        entry && [
          entry.road.map((area) => markArea(sheet, area, "chosen")),
          through(entry.road, `road ${entry.side}`),
          spot && spot.area >= 0 && [markArea(sheet, spot.area), through(roadTo(spot.area), "planned")],
        ]
      );
    },
    panel: () => [
      h(
        "div",
        { class: "draft-entries", role: "group", "aria-label": t("editor.tool.entries") },
        Object.keys(entries()).map(row),
      ),
      entries()[chosen] && details(),
      h(
        "div",
        { class: "draft-switches" },
        SIDES.map((side) => h("button", { type: "button", onclick: () => add(side) }, t(`editor.entry.add.${side}`))),
      ),
    ],
  };
}
