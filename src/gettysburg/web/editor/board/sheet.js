/** Where a draft's board lies on the editor's sheet, and what is under a point of it. */

import { Geometry, medianLength, POSITION_LENGTH } from "../../board/geometry.js";
import { bounds, clamp, distance, distanceToSegment, dot, heading, shift, vector } from "../../board/plane.js";
import { boardData } from "../draft/board-data.js";
import { Mesh } from "./mesh.js";

/** @import { Point } from "../../board/plane.js" */
/** @import { BoardDraft } from "../types.js" */
/** @import { Spot } from "./types.js" */

/** The longer side, in the sheet's units. The map's signs are drawn for a board of about our size. */
const SIDE = 8000;
const MARGIN = 160;
/** Metres. With nothing to trace, there is at least so much ground to draw on. */
const BARE = 8000;
/** Of a position's length. A click that is further from it is on the area, however small the map is shown. */
const ON_THE_LINE = 0.16;

/** The metres east and north that the sheet covers. @param {BoardDraft} board @returns {Point} */
function extentOf({ vertices, picture, artwork }) {
  /** @type {Point} */
  const least = picture ? [picture.x + picture.width, picture.y + picture.height] : artwork ? [1, 1] : [BARE, BARE];
  return bounds([least, ...vertices])[1];
}

export class Sheet extends Geometry {
  /** @param {BoardDraft} draft @param {Point} [extent] */
  constructor(draft, extent = extentOf(draft)) {
    const board = boardData(draft);
    const scale = SIDE / Math.max(...extent);
    super(board, { scale, origin: [MARGIN, MARGIN + (extent[1] - board.size[1]) * scale] });
    this.draft = draft;
    this.extent = extent;
    this.size = shift([2 * MARGIN, 2 * MARGIN], extent, scale);
    this.corners = draft.vertices.map((vertex) => this.onSheet(vertex));
    /** How much larger than on our own board the signs are drawn. It goes by steps, so that it seldom changes. */
    this.signs = clamp(Math.round((4 * medianLength(board) * scale) / POSITION_LENGTH) / 4 || 1, 1, 2.5);
    this.lines = [...Mesh.of(draft).lines.values()];
  }

  /** In whole metres, and within the sheet. @param {Point} point @returns {Point} */
  onGround([x, y]) {
    const [east, south] = [x, y].map((each, axis) => clamp((each - MARGIN) / this.scale, 0, this.extent[axis]));
    return [Math.round(east), Math.round(this.extent[1] - south)];
  }

  /** @param {Point} point @param {number} reach How near counts as on, in the sheet's units. @returns {Spot} */
  spotAt(point, reach) {
    const corner = nearest(this.corners, (each) => distance(each, point), reach);
    const endsOf = (/** @type {number[]} */ line) => line.map((end) => this.corners[end]);
    const line = this.lines[nearest(this.lines, (each) => distanceToSegment(point, endsOf(each)), reach * 0.7)];
    const area = this.areaAt(point);
    const own = this.board.positions.filter(({ faces }) => faces.some(({ front }) => front === area));
    const position = own[nearest(own, ({ id }) => this.distanceTo(point, id), Infinity)]?.id ?? -1;
    const onPosition =
      position >= 0 && this.distanceTo(point, position) <= Math.min(reach, this.length(position) * ON_THE_LINE);
    const ground = this.onGround(point);
    const snapped = this.draft.vertices[corner] ?? (line ? this.onGround(footOn(endsOf(line), point)) : ground);
    return { point, ground, snapped, corner, line, area, position, onPosition, reach: reach / this.scale };
  }
}

/** Its index, or -1. @template Item @param {Item[]} items @param {(item: Item) => number} distanceOf @param {number} reach */
function nearest(items, distanceOf, reach) {
  const distances = items.map(distanceOf);
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}

/** The point of a line that is nearest to another. @param {Point[]} ends @param {Point} point */
function footOn([from, to], point) {
  const along = heading(from, to);
  return shift(from, along, clamp(dot(vector(from, point), along), 0, distance(from, to)));
}
