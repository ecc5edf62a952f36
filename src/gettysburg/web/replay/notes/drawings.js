/** Arrows and rings, as they are noted and as the board draws them. */

/** @import { Geometry } from "../../board/geometry.js" */
/** @import { DrawnArrow, Spot } from "../../board/types.js" */
/** @import { Anchor, Drawing } from "../../client/types.js" */

/** @param {Spot} spot @returns {Anchor} */
export const anchorOf = ({ position, area }) =>
  position === null ? { kind: "area", id: area } : { kind: "position", id: position };

/** @param {Anchor} a @param {Anchor} b */
export const isSamePlace = (a, b) => a.kind === b.kind && a.id === b.id;

/** To draw the same thing again rubs it out, or changes its colour. @param {Drawing[]} drawings @param {Drawing} added */
export function withDrawing(drawings, added) {
  const old = drawings.find(({ start, end }) => isSamePlace(start, added.start) && isSamePlace(end, added.end));
  return [...drawings.filter((each) => each !== old), ...(old?.colour === added.colour ? [] : [added])];
}

/** @param {Drawing} drawing @param {Geometry} geometry @returns {DrawnArrow} */
export function drawnOn({ start, end, colour }, { centres, middles }) {
  const points = [start, end].map(({ kind, id }) => (kind === "area" ? centres : middles)[id]);
  return isSamePlace(start, end) ? { points: [points[0]], kind: colour } : { points, kind: `${colour} dashed` };
}
