/** A draft's board in the form that the map's code reads. It needs no checker, so it is there whatever the faults. */

/** @import { BoardData, BoardDraft } from "../types.js" */

/** The name of a side, in the direction from one corner to the next. @param {number} from @param {number} to */
export const sideKey = (from, to) => from * 0x10000 + to;

/** @param {readonly number[]} ring @returns {[number, number][]} */
export const sidesOf = (ring) => ring.map((corner, index) => [corner, ring[(index + 1) % ring.length]]);

/** For each side, the area on its left. @param {number[][]} rings */
export const areasOnLeft = (rings) =>
  new Map(rings.flatMap((ring, area) => sidesOf(ring).map(([from, to]) => [sideKey(from, to), area])));

/**
 * The sides that two areas share, in the order that numbers them as positions (scenario/sections/layout.py).
 * @param {number[][]} rings
 */
export function bordersOf(rings) {
  const onLeft = areasOnLeft(rings);
  return rings
    .flatMap((ring, left) =>
      sidesOf(ring).flatMap(([from, to]) => {
        const right = onLeft.get(sideKey(to, from));
        return from < to && right !== undefined ? [{ from, to, left, right }] : [];
      }),
    )
    .sort((a, b) => a.from - b.from || a.to - b.to);
}

/** @param {BoardDraft} board */
export const ringsOf = (board) => Object.values(board.areas).map(({ ring }) => ring);

/** Of two states of one draft, which share what is equal. @param {BoardDraft} board @param {BoardDraft} other */
export const hasSameLayout = (board, other) =>
  board.vertices === other.vertices && ringsOf(board).join(" ") === ringsOf(other).join(" ");

/** @type {WeakMap<BoardDraft, BoardData>} */
const made = new WeakMap();

/**
 * It has no extended fields of fire, and no entry that lacks its road.
 * @param {BoardDraft} board Of `draft.document`, and not a copy that is still being changed.
 */
export function boardData(board) {
  const data = made.get(board) ?? make(board);
  made.set(board, data);
  return data;
}

/** @param {BoardDraft} board @returns {BoardData} */
function make(board) {
  const rings = ringsOf(board);
  const [onLeft, borders] = [areasOnLeft(rings), bordersOf(rings)];
  const between = (/** @type {number[]} */ ...areas) =>
    borders.findIndex(({ left, right }) => areas.includes(left) && areas.includes(right));
  const furthest = (/** @type {number} */ axis) => Math.max(0, ...board.vertices.map((vertex) => vertex[axis]));
  const entries = Object.entries(board.entries).flatMap(([id, { name, side, road: areas }]) => {
    const road = areas.slice(1).map((area, index) => between(areas[index], area));
    return areas[0] in board.areas && !road.includes(-1) ? [[id, { id, name, side, area: areas[0], road }]] : [];
  });
  return {
    size: [furthest(0), furthest(1)],
    vertices: board.vertices,
    areas: Object.values(board.areas).map(({ ring, name = null, obstructed = false }, id) => {
      return { id, name, ring, obstructed, rim: sidesOf(ring).some(([from, to]) => !onLeft.has(sideKey(to, from))) };
    }),
    positions: borders.map(({ from, to, left, right }, id) => {
      const { name = null, obstructed = false, ridge = {}, steep = {} } = board.positions[id] ?? {};
      const face = (/** @type {number} */ front) => {
        return { front, ridge: ridge[front] ?? 0, steep: steep[front] ?? false, extended: [] };
      };
      return {
        id,
        name,
        obstructed,
        ends: [from, to],
        faces: [face(Math.min(left, right)), face(Math.max(left, right))],
      };
    }),
    entries: Object.fromEntries(entries),
    artwork: board.artwork ?? null,
    picture: board.picture ?? null,
  };
}
