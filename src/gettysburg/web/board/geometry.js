import { bounds, contains, distance, distanceToSegment, heading, mean, rightOf, shift } from "./plane.js";

/** @import { Point } from "./plane.js" */
/** @import { BoardData, Places } from "./types.js" */

/** Every board is scaled until its median position is this long, so that one size of piece suits them all. */
export const POSITION_LENGTH = 515;
/** Paper round the board. Artwork has its cartouche at the foot. */
const MARGIN = 100;
const FOOT = 560;

/** @typedef {{ origin: Point, scale: number }} Placing Where the top left of `board.size` lies, and the units to a metre. */

/** Of its positions, in metres. @param {BoardData} board */
export function medianLength({ vertices, positions }) {
  const lengths = positions.map(({ ends }) => distance(vertices[ends[0]], vertices[ends[1]]));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1];
}

/** A board that was traced from part of a picture has no empty ground to its west. @param {BoardData} board @returns {Placing} */
function placingOf(board) {
  const scale = POSITION_LENGTH / medianLength(board);
  return { origin: [MARGIN - bounds(board.vertices)[0][0] * scale, MARGIN], scale };
}

/** Where a board's areas and positions lie on the sheet. */
export class Geometry {
  /** @param {BoardData} board @param {Placing} [placing] */
  constructor(board, { origin, scale } = placingOf(board)) {
    this.board = board;
    this.origin = origin;
    this.scale = scale;
    const vertices = board.vertices.map((vertex) => this.onSheet(vertex));

    const [, [right, bottom]] = bounds(vertices);
    /** @type {Point} */
    this.size = [right + MARGIN, bottom + (board.artwork ? FOOT : MARGIN)];
    this.rings = board.areas.map(({ ring }) => ring.map((vertex) => vertices[vertex]));
    this.ends = board.positions.map(({ ends }) => ends.map((vertex) => vertices[vertex]));
    this.middles = this.ends.map(mean);
    this.centres = this.rings.map(mean);
    /** For each position, the way that its first face looks. */
    this.normals = board.positions.map(({ faces }, position) => {
      const right = rightOf(heading(this.ends[position][0], this.ends[position][1]));
      const looksRight = contains(this.rings[faces[0].front], shift(this.middles[position], right, 1));
      return shift([0, 0], right, looksRight ? 1 : -1);
    });
  }

  /** @param {readonly number[]} point in metres from the board's south-west corner @returns {Point} */
  onSheet([x, y]) {
    return shift(this.origin, [x, this.board.size[1] - y], this.scale);
  }

  /** The way that a block looks. @param {number} position @param {number} front */
  facing(position, front) {
    const first = this.board.positions[position].faces[0].front === front;
    return shift([0, 0], this.normals[position], first ? 1 : -1);
  }

  /** @param {number} position @param {number} front */
  face(position, front) {
    const [first, second] = this.board.positions[position].faces;
    return first.front === front ? first : second;
  }

  /** The position between two neighbouring areas. @param {number} area @param {number} other */
  between(area, other) {
    return this.board.positions.findIndex(({ faces }) => faces.every(({ front }) => front === area || front === other));
  }

  /** @param {number} position */
  length(position) {
    return distance(this.ends[position][0], this.ends[position][1]);
  }

  /** The area that holds a point, or -1 off the map. @param {Point} point */
  areaAt(point) {
    return this.rings.findIndex((ring) => contains(ring, point));
  }

  /** @param {Point} point @param {number} position */
  distanceTo(point, position) {
    return distanceToSegment(point, this.ends[position]);
  }

  /** @param {Point} point */
  nearestPosition(point) {
    const distances = this.ends.map((ends) => distanceToSegment(point, ends));
    return distances.indexOf(Math.min(...distances));
  }

  /**
   * The one of a position's two areas that lies on a point's side of it.
   * @param {Point} point
   * @param {number} position
   */
  frontToward(point, position) {
    const [ahead, behind] = [1, -1].map((way) => shift(this.middles[position], this.normals[position], way));
    return this.board.positions[position].faces[distance(point, ahead) <= distance(point, behind) ? 0 : 1].front;
  }

  /** Points that span some places. @param {Places} places */
  pointsOf({ positions = [], areas = [] }) {
    return [...positions.flatMap((position) => this.ends[position]), ...areas.flatMap((area) => this.rings[area])];
  }
}
