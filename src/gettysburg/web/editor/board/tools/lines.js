/** The tools that change the layout. */

import { distance } from "../../../board/plane.js";
import { announce, toast } from "../../../lib/announce.js";
import { t } from "../../../lib/i18n.js";
import { markLine, markPoint } from "../drawing.js";
import { reshape } from "../reshape.js";

/** @import { Point } from "../../../board/plane.js" */
/** @import { Spot, Tool, Workbench } from "../types.js" */

/** Of the pointer's reach: a line goes through a corner that it passes so near. */
const NEARLY = 0.3;

/** A line goes on from click to click, and ends when it closes or divides an area. @param {Workbench} bench @returns {Tool} */
export function drawTool(bench) {
  /** Its points so far, in metres. The first is no corner until there is a second. @type {Point[]} */
  let trail = [];

  /** After an undo, the line goes on from the last corner that is left. */
  function pen() {
    const { vertices } = bench.draft.document.board;
    const isCorner = (/** @type {Point} */ point) => vertices.some((vertex) => distance(vertex, point) === 0);
    return trail.findLast((point, index) => index === 0 || isCorner(point));
  }

  return {
    reshapes: true,
    click({ snapped, ground, reach }) {
      const from = pen();
      if (!from || distance(from, ground) <= reach) {
        trail = from ? [] : [snapped];
        return;
      }
      const before = bench.sheet.rings.length;
      reshape(bench.draft, (mesh) => mesh.join(mesh.cornerAt(from), mesh.cornerAt(snapped), reach * NEARLY));
      const count = bench.sheet.rings.length;
      trail = count > before ? [] : [...trail, snapped];
      if (count > before) announce(t("editor.areas", { count }));
    },
    grab({ corner, snapped }) {
      if (corner >= 0) trail = [snapped];
      return corner >= 0;
    },
    cancel() {
      trail = [];
    },
    marks(spot) {
      const { sheet } = bench;
      const [from, to] = [pen(), spot?.snapped].map((point) => point && sheet.onSheet(point));
      const snaps = spot && (spot.corner >= 0 || spot.line);
      return [from && to && markLine([from, to], "planned"), markPoint(from, "chosen"), snaps && markPoint(to)];
    },
  };
}

/** @param {Workbench} bench @returns {Tool} */
export function moveTool(bench) {
  let held = -1;
  const target = (/** @type {Spot} */ spot) => (spot.corner >= 0 && spot.corner !== held ? spot.snapped : spot.ground);

  return {
    click(spot) {
      const [from, to] = [bench.sheet.draft.vertices[held], target(spot)];
      held = from ? -1 : spot.corner;
      if (from && !reshape(bench.draft, (mesh) => mesh.move(mesh.cornerAt(from), to))) toast(t("editor.would-cross"));
    },
    grab({ corner }) {
      held = corner;
      return corner >= 0;
    },
    cancel() {
      held = -1;
    },
    marks(spot) {
      const { sheet } = bench;
      if (held < 0 || !spot) return markPoint(sheet.corners[spot?.corner ?? held], held < 0 ? "pointed" : "chosen");
      const to = sheet.onSheet(target(spot));
      const joined = sheet.lines.filter((ends) => ends.includes(held)).map(([a, b]) => (a === held ? b : a));
      return [joined.map((corner) => markLine([sheet.corners[corner], to], "planned")), markPoint(to, "chosen")];
    },
  };
}

/** @param {Workbench} bench @returns {Tool} */
export function eraseTool(bench) {
  return {
    click({ corner, line }) {
      const { vertices } = bench.sheet.draft;
      if (corner >= 0) reshape(bench.draft, (mesh) => mesh.remove(mesh.cornerAt(vertices[corner])));
      else if (line) {
        reshape(bench.draft, (mesh) => mesh.erase(mesh.cornerAt(vertices[line[0]]), mesh.cornerAt(vertices[line[1]])));
      }
    },
    marks(spot) {
      const { corners } = bench.sheet;
      if (spot && spot.corner >= 0) return markPoint(corners[spot.corner], "faulty");
      return markLine(
        spot?.line?.map((end) => corners[end]),
        "faulty",
      );
    },
  };
}
