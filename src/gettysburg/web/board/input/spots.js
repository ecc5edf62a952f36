// What a point of the sheet means: the block, position and area there, and the lit target, if any.

import { distanceToStand } from "../layers/stacks.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Point } from "../plane.js" */
/** @import { Scene, Spot, Target } from "../types.js" */

/** Within this of a position, the pointer is on it. */
const ON_POSITION = 70;
/** From the middle of an area, a lit position draws the pointer from this far. */
const MAGNET = 170;

/**
 * @param {Scene} scene
 * @param {Point} point
 * @param {number} slack how far the pointer may miss by
 * @returns {Spot | null}
 */
export function spotAt(scene, point, slack) {
  const { geometry, stands } = scene;
  const area = geometry.areaAt(point);
  if (area < 0) return null;
  const [stand] = nearest(stands, (each) => distanceToStand(point, each), 0);
  const closest = geometry.nearestPosition(point);
  const position = stand?.piece.position ?? (geometry.distanceTo(point, closest) <= ON_POSITION ? closest : null);
  const front = stand?.piece.front ?? (position === null ? null : geometry.frontToward(point, position));
  const here = { target: null, block: stand?.piece ?? null, position, front, area };

  const litArea = scene.targets.find((each) => each.kind === "area" && each.area === area);
  const reach = position === null && !litArea ? Math.max(MAGNET, slack) : Math.max(ON_POSITION, slack);
  const target = targetsNear(scene, point, reach).find((each) => {
    if (stand) return each.kind === "block" ? each.id === stand.piece.id : positionOf(scene, each) === position;
    return position === null || slack > ON_POSITION || positionOf(scene, each) === position;
  });
  if (!target) return { ...here, target: litArea ?? null };
  const lit = spotOf(scene, target);
  return { ...lit, block: here.block ?? lit.block, area };
}

/**
 * The lit blocks, positions and facings within reach of a point, the likeliest first.
 * @param {Scene} scene
 * @param {Point} point
 * @param {number} reach
 */
export function targetsNear({ geometry, stands, targets }, point, reach) {
  /** @param {Target} target */
  const gap = (target) => {
    if (target.kind === "area") return Number.POSITIVE_INFINITY;
    const toBlocks = stands
      .filter(({ piece }) => (target.kind === "block" ? piece.id === target.id : piece.position === target.position))
      .map((stand) => distanceToStand(point, stand));
    // The small sums only settle ties: a block that is hit, then the facing on the pointer's side, then a block missed.
    if (target.kind === "block") return Math.min(...toBlocks.map((gap) => (gap > 0 ? gap + 0.3 : gap)));
    const behind = target.kind === "facing" && geometry.frontToward(point, target.position) !== target.front;
    return Math.min(geometry.distanceTo(point, target.position), ...toBlocks) + (behind ? 0.2 : 0.1);
  };
  return nearest(targets, gap, reach);
}

/** @param {Scene} scene @param {Target} target @returns {Spot} */
export function spotOf({ geometry, stands }, target) {
  if (target.kind === "area") return { target, block: null, position: null, front: null, area: target.area };
  if (target.kind === "facing") {
    return { target, block: null, position: target.position, front: target.front, area: target.front };
  }
  const block = stands.find(({ piece }) =>
    target.kind === "block" ? piece.id === target.id : piece.position === target.position,
  )?.piece;
  const position = target.kind === "block" ? (block?.position ?? 0) : target.position;
  const front = block?.front ?? geometry.board.positions[position].faces[0].front;
  return { target, block: block ?? null, position, front, area: front };
}

/** @param {Geometry} geometry @param {Spot} spot */
export const pointOf = (geometry, { position, area }) =>
  position === null ? geometry.centres[area] : geometry.middles[position];

/** @param {Scene} scene @param {Target} target */
const positionOf = (scene, target) => spotOf(scene, target).position;

/** @template T @param {T[]} items @param {(item: T) => number} gap @param {number} reach */
export function nearest(items, gap, reach) {
  return items
    .map((item) => ({ item, gap: gap(item) }))
    .filter((each) => each.gap <= reach)
    .sort((a, b) => a.gap - b.gap)
    .map(({ item }) => item);
}
