// Arrows and rings that are drawn on the map to explain it. Unlike a column's, they may run anywhere.

import { distance, heading, line, mean, shift } from "../plane.js";
import { arrow, cased } from "./symbols.js";

/** @import { DrawnArrow } from "../types.js" */

const HEAD = 130;
const RADIUS = 270;

/** It runs from its first point to its last, and curves toward those between. @param {DrawnArrow} drawn */
export function drawArrow({ points, kind }) {
  if (points.length === 1) {
    const half = (/** @type {number} */ way) => `a${RADIUS} ${RADIUS} 0 0 1 ${2 * way * RADIUS} 0`;
    return cased(`drawn ring ${kind}`, `${line([shift(points[0], [-1, 0], RADIUS)])}${half(1)}${half(-1)}Z`);
  }
  const [before, tip] = points.slice(-2);
  const head = Math.min(HEAD, distance(before, tip) * 0.9);
  const neck = shift(tip, heading(tip, before), head);
  const bends = points.slice(1, -1);
  const curves = bends.map((bend, n) => `Q${bend} ${n + 1 < bends.length ? mean([bend, bends[n + 1]]) : neck}`);
  return arrow(`drawn ${kind}`, `${line([points[0]])}${curves.join("") || `L${neck}`}`, before, neck, head);
}
