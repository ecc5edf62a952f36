/** The draft's board as the editor draws it, and the marks that tools and faults put on it. These are views. */

import { drawShapes, objective, ridgeHumps, steepWedges } from "../../board/layers/symbols.js";
import { label } from "../../board/layers/terrain.js";
import { line, outline, shift, triangle } from "../../board/plane.js";
import { svg } from "../../lib/dom.js";

/** @import { Point } from "../../board/plane.js" */
/** @import { DraftFault, ScenarioDraft } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */

/** Larger than in a game, since no block has to stand on it. */
const HUMP = 44;

/** @param {Sheet} sheet @param {ScenarioDraft} document */
export function drawBoard(sheet, { objectives, start }) {
  const { board, draft, rings, centres, middles, corners, signs } = sheet;
  const obstructed = board.areas.filter((area) => area.obstructed).map(({ id }) => outline(rings[id]));
  const faces = board.positions.flatMap(({ id, faces }) =>
    faces
      .filter(({ ridge, steep }) => ridge || steep)
      .map((face) => ({ ...face, id, way: sheet.facing(id, face.front) })),
  );
  const lineOf = (/** @type {number[]} */ ends) => line(ends.map((end) => corners[end]));
  const entries = Object.values(board.entries);
  const isTaken = (/** @type {number} */ area) => start?.taken?.some(({ objective }) => objective === area);
  return [
    drawShapes("draft-areas", rings.map(outline)),
    drawShapes("obstructed", obstructed),
    drawShapes("obstruction", obstructed),
    entries.map(({ side, area, road }) => [
      svg("path", { class: `entry-area ${side}`, d: outline(rings[area]) }),
      svg("path", { class: `entry-road ${side}`, d: line([centres[area], ...road.map((id) => middles[id])]) }),
    ]),
    drawShapes(
      "obstructed-position",
      board.positions.filter(({ obstructed }) => obstructed).map(({ ends }) => lineOf(ends)),
    ),
    drawShapes("draft-lines", sheet.lines.map(lineOf)),
    drawShapes("draft-loose", (draft.loose_lines ?? []).map(lineOf)),
    drawShapes(
      "steep",
      faces.filter(({ steep }) => steep).map(({ id, way }) => steepWedges(middles[id], way, sheet.length(id))),
    ),
    drawShapes(
      "ridge",
      faces.filter(({ ridge }) => ridge).map(({ id, way, ridge }) => ridgeHumps(middles[id], way, ridge, HUMP * signs)),
    ),
    drawShapes("draft-corners", corners.map(dotAt)),
    objectives
      .filter((area) => centres[area])
      .map((area) => objective(shift(centres[area], [0, 1], 60), isTaken(area) ? "confederate" : "union")),
    board.areas.map(
      ({ id, name }) =>
        name && label("plain", shift(centres[id], [0, -1], objectives.includes(id) ? 110 * signs : 0), name),
    ),
    entries.map(({ side, area, name }) => label(`entry ${side}`, centres[area], name)),
  ];
}

/** @param {Sheet} sheet As the checker saw it. @param {DraftFault[]} faults @param {string} kind */
export function drawFaults(sheet, faults, kind) {
  return faults.map(({ areas, positions, corners }) => [
    areas.map((area) => markArea(sheet, area, kind)),
    positions.map((position) => markPosition(sheet, position, kind)),
    corners.map((corner) => markPoint(sheet.corners[corner], kind)),
  ]);
}

/** @param {Point} point */
const dotAt = (point) => `${line([point])}h0`;

/** @param {Point | undefined} point @param {string} kind */
export const markPoint = (point, kind = "pointed") =>
  point && svg("path", { class: `mark-point ${kind}`, d: dotAt(point) });

/** @param {readonly Point[] | undefined} points @param {string} kind */
export const markLine = (points, kind = "pointed") =>
  points && svg("path", { class: `mark-line ${kind}`, d: line(points) });

/** @param {Sheet} sheet @param {number} position @param {string} [kind] */
export const markPosition = (sheet, position, kind) => markLine(sheet.ends[position], kind);

/** @param {Sheet} sheet @param {number} area @param {string} kind */
export const markArea = (sheet, area, kind = "pointed") =>
  sheet.rings[area] && svg("path", { class: `mark-area ${kind}`, d: outline(sheet.rings[area]) });

/** It points the way that a facing looks. @param {Sheet} sheet @param {number} position @param {number} front */
export function wedge(sheet, position, front, size = 1) {
  const length = sheet.length(position) * size;
  return triangle(sheet.middles[position], sheet.facing(position, front), length * 0.2, length * 0.8);
}

/** @param {Sheet} sheet @param {number} position @param {number} front */
export const markFacing = (sheet, position, front, kind = "pointed") =>
  svg("path", { class: `mark-facing ${kind}`, d: wedge(sheet, position, front) });
