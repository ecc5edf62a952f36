import { distanceToSegment, dot, rightOf, shift } from "../plane.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Point } from "../plane.js" */
/** @import { PlacedPiece, Piece, Stand } from "../types.js" */

export const THICKNESS = 86;
const PITCH = THICKNESS + 6;
/** Between blocks that look different ways, for their noses. */
const GAP = 64;

/** @param {Geometry} geometry @param {number} position */
export const blockLength = (geometry, position) => Math.min(410, Math.max(310, geometry.length(position) * 0.74));

/** @param {Piece} piece @returns {piece is PlacedPiece} */
export const isPlaced = (piece) => piece.position !== null;

/**
 * Where each block stands. A position's blocks lie one behind another, centred on it; two sides stand nose to nose.
 * @param {Geometry} geometry @param {Piece[]} blocks @returns {Stand[]}
 */
export function arrange(geometry, blocks) {
  const placed = blocks.filter(isPlaced);
  return [...new Set(placed.map((piece) => piece.position))].flatMap((position) => {
    const axis = geometry.normals[position];
    const way = (/** @type {PlacedPiece} */ piece) => Math.sign(dot(geometry.facing(position, piece.front), axis));
    const rows = placed
      .filter((piece) => piece.position === position)
      .sort((a, b) => way(b) - way(a) || a.side.localeCompare(b.side) || way(a) * (+a.leader - +b.leader));
    const together = (/** @type {number} */ a, /** @type {number} */ b) =>
      rows[a].side === rows[b]?.side && rows[a].front === rows[b].front;
    let depth = 0;
    const offsets = rows.map((_, row) => {
      if (row) depth += together(row, row - 1) ? PITCH : PITCH + GAP;
      return depth;
    });
    return rows.map((piece, row) => ({
      piece,
      centre: shift(geometry.middles[position], axis, offsets[row] - depth / 2),
      facing: geometry.facing(position, piece.front),
      length: blockLength(geometry, position),
      foremost: !together(row, row + way(piece)),
    }));
  });
}

/**
 * How far the blocks of a position reach to either side of it.
 * @param {Stand[]} stands
 * @param {Geometry} geometry
 * @param {number} position
 */
export function halfDepth(stands, geometry, position) {
  const here = stands.filter(({ piece }) => piece.position === position);
  return Math.max(0, ...here.map(({ centre }) => geometry.distanceTo(centre, position) + THICKNESS / 2));
}

/** Negative inside the block. @param {Point} point @param {Stand} stand */
export function distanceToStand(point, { centre, facing, length }) {
  const ends = [-1, 1].map((way) => shift(centre, rightOf(facing), (way * (length - THICKNESS)) / 2));
  return distanceToSegment(point, ends) - PITCH / 2;
}
