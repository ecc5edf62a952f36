// The signs that the map and its legend share.

import { svg } from "../../lib/dom.js";
import { SIDES } from "../../lib/sides.js";
import { heading, line, moveTo, rightOf, shift, triangle } from "../plane.js";

/** @import { Point } from "../plane.js" */
/** @import { Side } from "../types.js" */

/**
 * One hump for each point of ridge, bulging the way that the ridge looks.
 * @param {Point} middle
 * @param {Point} facing
 * @param {number} ridge
 */
export function ridgeHumps(middle, facing, ridge, radius = 31) {
  const along = rightOf(facing);
  const [x, y] = shift([0, 0], along, 2 * radius).map((each) => each.toFixed(1));
  return `${line([shift(middle, along, -ridge * radius)])}${`a${radius} ${radius} 0 0 1 ${x} ${y}`.repeat(ridge)}Z`;
}

/** Wedges that point down a steep slope. @param {Point} middle @param {Point} facing @param {number} length */
export function steepWedges(middle, facing, length) {
  const count = Math.floor((length * 0.42) / 34);
  return Array.from({ length: 2 * count + 1 }, (_, n) =>
    triangle(shift(middle, rightOf(facing), (n - count) * 34), facing, n % 2 ? 58 : 84, 15),
  ).join("");
}

/** @param {Point} middle @param {Point} facing @param {number} length @param {Side} builder */
export function fieldWorks(middle, facing, length, builder) {
  const points = Array.from({ length: 13 }, (_, n) =>
    shift(shift(middle, rightOf(facing), (n / 12 - 0.5) * length), facing, (n % 2) * 30),
  );
  return cased(`works ${builder}`, line(points));
}

/**
 * A lit facing. A position's two make one slim lozenge, which keeps hundreds of them quiet.
 * @param {Point} middle
 * @param {Point} facing
 */
export const facingLight = (middle, facing) => triangle(middle, facing, 58, 290);

/** A browser's work goes by the element, but one path across the whole sheet is slow to raster. */
const SHAPES_A_PATH = 12;

/** Like shapes, as a few paths. @param {string} kind @param {string[]} shapes neighbours together */
export function drawShapes(kind, shapes) {
  const paths = Array.from({ length: Math.ceil(shapes.length / SHAPES_A_PATH) }, (_, n) =>
    svg("path", { d: shapes.slice(n * SHAPES_A_PATH, (n + 1) * SHAPES_A_PATH).join("") }),
  );
  return svg("g", { class: kind }, ...paths);
}

/** A line on a paler, wider one, which lifts it off the scenery. @param {string} kind @param {string} d */
export function cased(kind, d) {
  return svg("g", { class: kind }, svg("path", { class: "casing", d }), svg("path", { class: "core", d }));
}

/**
 * @param {string} kind
 * @param {string} d the shaft, which ends at `to` coming from `from`
 * @param {Point} from
 * @param {Point} to
 * @param {number} head
 */
export function arrow(kind, d, from, to, head) {
  const drawn = cased(kind, d);
  drawn.append(svg("path", { class: "head", d: triangle(to, heading(from, to), head, head * 1.25) }));
  return drawn;
}

/**
 * A star on a disc while the Union has it, a saltire on a square once the Confederates do.
 * @param {Point} at
 * @param {Side} control
 */
export function objective(at, control) {
  const union = control === "union";
  return svg(
    "g",
    { class: `objective ${control}`, transform: moveTo(at) },
    svg("rect", { x: -88, y: -88, width: 176, height: 176, rx: union ? 88 : 20 }),
    svg("path", {
      d: union
        ? "M0-70 16-22 67-22 26 8 41 57 0 27-41 57-26 8-67-22-16-22Z"
        : "M-58-40-40-58 0-18 40-58 58-40 18 0 58 40 40 58 0 18-40 58-58 40-18 0Z",
    }),
  );
}

/**
 * An artillery token: a gun, and its strength if that is known.
 * @param {Point} at
 * @param {Side} side
 * @param {string} strength
 */
export function gun(at, side, strength) {
  return svg(
    "g",
    { class: `gun ${side}`, transform: moveTo(at) },
    svg("rect", { x: -74, y: -42, width: 148, height: 84, rx: 16 }),
    svg("path", { d: "M-52-2 6-30 10-18-44 12ZM-36 8-66 28-62 33-28 18Z" }),
    svg("circle", { cx: -26, cy: 12, r: 17 }),
    svg("text", { x: 42, y: 24 }, strength),
  );
}

/** The patterns that fill areas. A page may hold several boards, whose copies are all alike. */
export function patterns() {
  /** @type {(id: string, size: number, turn: number, mark: SVGElement) => SVGElement} */
  const pattern = (id, size, turn, mark) =>
    svg(
      "pattern",
      { id, width: size, height: size, patternUnits: "userSpaceOnUse", patternTransform: `rotate(${turn})` },
      mark,
    );
  return svg(
    "defs",
    {},
    pattern("obstruction", 56, 45, svg("path", { class: "thicket", d: "M28 0V56M0 28H56" })),
    ...SIDES.flatMap((side, n) => [
      pattern(`front-${side}`, 54, n ? -35 : 35, svg("path", { class: `fire-line ${side}`, d: "M27 0V54" })),
      pattern(
        `extended-${side}`,
        62,
        n ? -35 : 35,
        svg("circle", { class: `fire-dot ${side}`, cx: 31, cy: 31, r: 10 }),
      ),
    ]),
  );
}
