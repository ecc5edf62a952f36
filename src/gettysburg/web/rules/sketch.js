/** A scrap of map for a diagram, in the board's own signs. Points are counted in areas: x right, y down. */

import { drawBlock } from "../board/layers/block.js";
import { fireArea } from "../board/layers/overlays.js";
import { arrow, cased, gun, objective, patterns } from "../board/layers/symbols.js";
import { line, moveTo, outline } from "../board/plane.js";
import { svg } from "../lib/dom.js";

/** @import { Point } from "../board/plane.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { SideName } from "../client/types.js" */

const AREA = 500;
export const [UP, RIGHT, DOWN, LEFT] = [0, 90, 180, 270];

/** @type {(point: Point) => Point} */
const scaled = ([x, y]) => [x * AREA, y * AREA];
/** @type {(ring: Point[]) => string} */
const shape = (ring) => outline(ring.map(scaled));

/** The patterns that sketches are filled with. They stand apart, since a hidden sketch lends nothing to the others. */
export function inks() {
  return svg("svg", { class: "board-ink visually-hidden", "aria-hidden": true }, patterns());
}

/** The map between two corners. Its caption says all that it shows. @param {Point} from @param {Point} to @param {Child[]} marks */
export function sketch(from, to, ...marks) {
  const viewBox = [...scaled(from), ...scaled([to[0] - from[0], to[1] - from[1]])].join(" ");
  return svg("svg", { class: "board-ink rules-sketch", viewBox, "aria-hidden": true }, ...marks);
}

/** The square area whose top left corner is given. @type {(x: number, y: number) => Point[]} */
export const square = (x, y) => [
  [x, y],
  [x + 1, y],
  [x + 1, y + 1],
  [x, y + 1],
];

/** @param {Point[][]} rings */
export function borders(rings) {
  const corners = rings.flat().map((corner) => line([scaled(corner), scaled(corner)]));
  return [
    svg("path", { class: "positions", d: rings.map(shape).join("") }),
    svg("path", { class: "corners", d: corners.join("") }),
  ];
}

export function squares() {
  const span = [-1, 0, 1, 2, 3, 4];
  return borders(span.flatMap((x) => span.map((y) => square(x, y))));
}

/** @param {Point[]} ring */
export function woods(ring) {
  return ["obstructed", "obstruction"].map((kind) => svg("path", { class: kind, d: shape(ring) }));
}

/** @type {(side: SideName, reach: "front" | "extended", ring: Point[]) => SVGElement} */
export const fire = (side, reach, ring) => fireArea(shape(ring), reach, side);

/** @param {SideName} side @param {Point} at @param {number} facing degrees clockwise from up */
export function block(side, at, facing, { gone = false } = {}) {
  const drawn = drawBlock(
    { side, face: null, reduced: false, stance: "standing", move: "none", face_up: false, leader: false },
    { length: 360, name: "" },
  );
  return svg("g", { class: gone ? "rules-gone" : null, transform: `${moveTo(scaled(at))} rotate(${facing})` }, drawn);
}

/** @type {(kind: string, from: Point, to: Point) => SVGElement} */
export function pointer(kind, from, to) {
  return arrow(kind, line([from, to].map(scaled)), scaled(from), scaled(to), kind.startsWith("column") ? 100 : 70);
}

/** @type {(from: Point, to: Point) => SVGElement} */
export const stressed = (from, to) => cased("ringed", line([from, to].map(scaled)));

/** @type {(at: Point) => SVGElement} */
export const marker = (at) => objective(scaled(at), "union");

/** @type {(side: SideName, at: Point, strength: string) => SVGElement} */
export function token(side, at, strength) {
  return svg("g", { transform: `${moveTo(scaled(at))} scale(1.7)` }, gun([0, 0], side, strength));
}

/** @type {(at: Point, text: string, kind?: string) => SVGElement} */
export function label(at, text, kind = "") {
  const [x, y] = scaled(at);
  return svg("text", { class: `rules-label ${kind}`, x, y }, text);
}
