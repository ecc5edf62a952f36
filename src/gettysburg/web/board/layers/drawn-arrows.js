// Arrows that are drawn on the map to explain it. Unlike a column's, they may run anywhere.

import { distance, heading, line, mean, shift } from "../plane.js";
import { arrow } from "./symbols.js";

/** @import { DrawnArrow } from "../types.js" */

const HEAD = 130;

/** It runs from its first point to its last, and curves toward those between. @param {DrawnArrow} drawn */
export function drawArrow({ points, kind }) {
  const [before, tip] = points.slice(-2);
  const head = Math.min(HEAD, distance(before, tip) * 0.9);
  const neck = shift(tip, heading(tip, before), head);
  const bends = points.slice(1, -1);
  const curves = bends.map((bend, n) => `Q${bend} ${n + 1 < bends.length ? mean([bend, bends[n + 1]]) : neck}`);
  return arrow(`drawn ${kind}`, `${line([points[0]])}${curves.join("") || `L${neck}`}`, before, neck, head);
}
