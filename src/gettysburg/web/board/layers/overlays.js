import { svg } from "../../lib/dom.js";
import { SIDES } from "../../lib/sides.js";
import { line, outline } from "../plane.js";
import { cased } from "./symbols.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Fire, Places } from "../types.js" */

const LARGEST_CIRCLE = 300;

/** Front areas are hatched and extended ones dotted. @param {Geometry} geometry @param {Fire[]} fire */
export function drawFire(geometry, fire) {
  return SIDES.flatMap((side) => {
    const own = fire.filter((each) => each.side === side);
    const fronts = new Set(own.map(({ front }) => front));
    return [...new Set([...fronts, ...own.flatMap(({ extended }) => extended)])].map((area) => {
      const reach = fronts.has(area) ? "front" : "extended";
      return fireArea(outline(geometry.rings[area]), reach, side);
    });
  });
}

/** @param {string} d @param {"front" | "extended"} reach @param {string} side */
export function fireArea(d, reach, side) {
  return svg(
    "g",
    { class: `fire ${reach} ${side}` },
    svg("path", { class: "wash", d }),
    svg("path", { d, fill: `url(#${reach}-${side})` }),
  );
}

/** @param {Geometry} geometry @param {number[]} positions */
export function drawRoute(geometry, positions) {
  return positions.length < 2 ? [] : [cased("route", line(positions.map((position) => geometry.middles[position])))];
}

/** @param {Geometry} geometry @param {Places} places */
export function drawPlaces(geometry, { positions = [], areas = [] }) {
  const ring = (/** @type {number} */ position) => {
    const [from, to] = geometry.ends[position];
    const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    const shape = `A${geometry.length(position) / 2} 175 ${angle} 0 1`;
    return `M${from}${shape} ${to}${shape} ${from}Z`;
  };
  return [...positions.map(ring), ...areas.map((area) => outline(geometry.rings[area]))].map((d) => cased("ringed", d));
}

/** A circle's area goes with its count. @param {Geometry} geometry @param {[number, number][]} counts By position. */
export function drawHeat({ middles }, counts) {
  const most = Math.max(...counts.map(([, count]) => count));
  return counts.map(([position, count]) => {
    const [cx, cy] = middles[position];
    return svg("circle", { class: "heat", cx, cy, r: LARGEST_CIRCLE * Math.sqrt(count / most) });
  });
}

/** Areas tinted as one piece of ground, with a line round the whole. @param {Geometry} geometry @param {number[]} areas */
export function drawRegion({ board, rings, ends }, areas) {
  if (!areas.length) return [];
  const edges = board.positions.filter(({ faces }) => faces.filter(({ front }) => areas.includes(front)).length === 1);
  return [
    svg("path", { class: "region", d: areas.map((area) => outline(rings[area])).join("") }),
    cased("region-edge union", edges.map(({ id }) => line(ends[id])).join("")),
  ];
}
