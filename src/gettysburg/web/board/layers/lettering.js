// Which names the map shows, and where they lie, so that an objective can stand clear of them.

import { bounds, contains, distance, distanceToSegment, rightOf, shift } from "../plane.js";
import { distanceToStand } from "./stacks.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Point } from "../plane.js" */
/** @import { Sheet, Stand } from "../types.js" */

/** @typedef {{ ends: Point[], size: number }} Row One line of a name: its middle line, and the height of its letters. */

/** @typedef {{ kind: "area" | "position", id: number, name: string, at: Point }} NamedPlace On the sheet. */

/** Metres that a place may have moved, and still be the one that the artwork names. */
const DRIFT = 200;
/** With a little paper round it. */
const MARKER_RADIUS = 104;
/** Of its star or saltire. */
const EMBLEM_RADIUS = 70;
const STEP = 20;
/** terrain.css has the same size. The width of a letter is a generous guess. */
const PLAIN = { size: 64, letter: 36 };

/**
 * The artwork's names that still hold, and the places that it does not name, as in scenario/lettering.py.
 * @param {Geometry} geometry @param {Pick<Sheet, "names" | "places">} sheet
 */
export function lettering(geometry, { names, places } = { names: [], places: [] }) {
  const { board, centres, middles, scale } = geometry;
  const named = /** @type {NamedPlace[]} */ (
    [
      ...board.areas.map(({ id, name }) => ({ kind: "area", id, name, at: centres[id] })),
      ...board.positions.map(({ id, name }) => ({ kind: "position", id, name, at: middles[id] })),
    ].filter(({ name }) => name)
  );
  const stale = new Set(places.map(({ label }) => label));
  const written = new Set();
  const changed = named.filter(({ kind, name, at }) => {
    const namesakes = places.filter((each) => each.kind === kind && each.name === name);
    const same = namesakes.filter((each) => distance(geometry.onSheet(each.at), at) < DRIFT * scale);
    for (const { label } of same) stale.delete(label);
    if (same.length) written.add(name);
    return !same.length;
  });
  const own = changed.filter(({ kind, name }) => (kind === "area" || !written.has(name)) && written.add(name));
  return { names: names.filter((_, index) => !stale.has(index)), own };
}

/** The artwork's names. @param {Geometry} geometry @param {Pick<Sheet, "names">} sheet @returns {Row[]} */
export const artworkRows = ({ origin, scale }, { names }) =>
  names.flatMap(({ size, x, y, angle, lines }) => {
    const widths = lines.map(({ width }) => width * scale);
    return rowsAt(shift(origin, [x, y], scale), (angle * Math.PI) / 180, size * scale, widths);
  });

/** Any other name stands in the middle of its place, one word to a line. @param {NamedPlace[]} places @returns {Row[]} */
export const plainRows = (places) =>
  places.flatMap(({ at, name }) =>
    rowsAt(
      at,
      0,
      PLAIN.size,
      name.split(" ").map((word) => word.length * PLAIN.letter),
    ),
  );

/** @param {Point} centre @param {number} radians @param {number} size @param {number[]} widths @returns {Row[]} */
function rowsAt(centre, radians, size, widths) {
  /** @type {Point} */
  const along = [Math.cos(radians), Math.sin(radians)];
  return widths.map((width, row) => {
    const middle = shift(centre, rightOf(along), (row + 0.5 - widths.length / 2) * size);
    return { size, ends: [-1, 1].map((way) => shift(middle, along, (way * Math.max(1, width - size / 2)) / 2)) };
  });
}

/**
 * Each area has a usual place for a marker, which it leaves only while blocks would hide it.
 * @param {Geometry} geometry @param {Row[]} rows @returns {(area: number, stands: Stand[]) => Point}
 */
export function markerSpots(geometry, rows) {
  /** The map is drawn at every click, and the search is slow. @type {Record<string, Point>} */
  const spots = {};
  /** @param {number} area @param {Stand[]} blocks */
  const spotAmong = (area, blocks) =>
    (spots[[area, ...blocks.map(({ centre }) => centre)].join()] ??= clearSpot(geometry, area, rows, blocks));
  return (area, stands) => {
    const usual = spotAmong(area, []);
    if (stands.every((stand) => distanceToStand(usual, stand) >= EMBLEM_RADIUS)) return usual;
    const reach = reachOf(geometry.rings[area]) + MARKER_RADIUS;
    const near = stands.filter((stand) => distanceToStand(geometry.centres[area], stand) < reach);
    return spotAmong(area, near);
  };
}

/** @param {Point[]} ring */
const reachOf = (ring) => distance(...bounds(ring)) / 2;

/**
 * Of the places in an area where a marker meets least of any block or name, the farthest from the edges.
 * @param {Geometry} geometry @param {number} area @param {Row[]} rows @param {Stand[]} blocks @returns {Point}
 */
function clearSpot({ rings, centres }, area, rows, blocks) {
  const [ring, centre] = [rings[area], centres[area]];
  const reach = reachOf(ring);
  const near = rows.filter(({ ends, size }) => distanceToSegment(centre, ends) < reach + size + MARKER_RADIUS);
  /** @param {Point} spot */
  const cost = (spot) => {
    const covered = near.map(({ ends, size }) => MARKER_RADIUS + size / 2 - distanceToSegment(spot, ends));
    const room = Math.min(
      ...ring.map((corner, index) => distanceToSegment(spot, [corner, ring.at(index - 1) ?? corner])),
    );
    const hidden = blocks.map((stand) => MARKER_RADIUS - distanceToStand(spot, stand));
    const overlap = 30 * Math.max(0, ...hidden) + 10 * Math.max(0, ...covered);
    // To lie over an edge would be worse still: it would seem to be in two areas.
    return 100 * Math.max(0, MARKER_RADIUS - room) + overlap - room + distance(spot, centre) / 10;
  };
  const steps = Math.floor(reach / STEP);
  const offsets = Array.from({ length: 2 * steps + 1 }, (_, index) => index - steps);
  const spots = offsets.flatMap((y) => offsets.map((x) => shift(centre, [x, y], STEP)));
  const costed = spots.filter((spot) => contains(ring, spot)).map((spot) => ({ spot, cost: cost(spot) }));
  return costed.sort((a, b) => a.cost - b.cost)[0]?.spot ?? centre;
}
