// Points and vectors on the sheet: x right, y down.

/** @typedef {readonly [number, number]} Point */

/** @type {(from: Point, direction: Point, length: number) => Point} */
export const shift = (from, direction, length) => [from[0] + direction[0] * length, from[1] + direction[1] * length];

/** @type {(from: Point, to: Point) => Point} */
export const vector = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** @type {(a: Point, b: Point) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(from: Point, to: Point) => Point} */
export const heading = (from, to) => shift([0, 0], vector(from, to), 1 / (distance(from, to) || 1));

/** A quarter turn clockwise. @type {(direction: Point) => Point} */
export const rightOf = ([x, y]) => [-y, x];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @type {(points: readonly Point[]) => Point} */
export const mean = (points) => points.reduce((sum, point) => shift(sum, point, 1 / points.length), [0, 0]);

/** @type {(point: Point, ends: readonly Point[]) => number} */
export function distanceToSegment(point, [from, to]) {
  const along = heading(from, to);
  return distance(point, shift(from, along, clamp(dot(vector(from, point), along), 0, distance(from, to))));
}

/** @type {(ring: readonly Point[], point: Point) => boolean} */
export function contains(ring, [x, y]) {
  let inside = false;
  ring.forEach(([ax, ay], index) => {
    const [bx, by] = ring[(index + 1) % ring.length];
    if (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay)) inside = !inside;
  });
  return inside;
}

/** The corners of the smallest box round some points. @type {(points: readonly Point[]) => [Point, Point]} */
export function bounds(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/** SVG path data. @type {(points: readonly Point[]) => string} */
export const line = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @type {(points: readonly Point[]) => string} */
export const outline = (points) => `${line(points)}Z`;

/**
 * A triangle whose base is centred on `base`.
 * @type {(base: Point, direction: Point, height: number, width: number) => string}
 */
export function triangle(base, direction, height, width) {
  const across = rightOf(direction);
  return outline([shift(base, across, -width / 2), shift(base, direction, height), shift(base, across, width / 2)]);
}

/** An SVG transform. @type {(point: Point) => string} */
export const moveTo = ([x, y]) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
