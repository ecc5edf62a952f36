/** A board's corners and lines, from which its areas follow. Metres, x east and y north. */

import { distance, distanceToSegment } from "../../board/plane.js";
import { ringsOf, sideKey, sidesOf } from "../draft/board-data.js";

/** @import { Point } from "../../board/plane.js" */
/** @import { BoardDraft } from "../types.js" */
/** @typedef {[number, number]} Line */

/** A point that was rounded to whole metres still counts as on its line. */
const ON_A_LINE = 1;

/** A corner keeps its number while the mesh lives, also when it has no line left. */
export class Mesh {
  /** @type {Point[]} */
  corners = [];
  /** @type {Map<number, Line>} */
  lines = new Map();
  /** For a side that was made of others, those of the first board that it stands for. @type {Map<number, number[]>} */
  #origins = new Map();

  /** @param {BoardDraft} board */
  static of(board) {
    const mesh = new Mesh();
    mesh.corners = [...board.vertices];
    for (const [a, b] of [...ringsOf(board).flatMap(sidesOf), ...(board.loose_lines ?? [])]) mesh.#add(a, b);
    return mesh;
  }

  copy() {
    const mesh = new Mesh();
    [mesh.corners, mesh.lines, mesh.#origins] = [[...this.corners], new Map(this.lines), new Map(this.#origins)];
    return mesh;
  }

  /** @param {number} from @param {number} to */
  originsOf(from, to) {
    return this.#origins.get(sideKey(from, to)) ?? [sideKey(from, to)];
  }

  /** The corner at a point. A new one divides the line that it lies on. @param {Point} point */
  cornerAt(point) {
    const isThere = (/** @type {number} */ corner) => distance(this.corners[corner], point) === 0;
    const corner = [...this.#used(), ...this.corners.keys()].find(isThere) ?? this.corners.push(point) - 1;
    if (this.#neighbours(corner).length) return corner;
    const line = [...this.lines.values()].find((ends) => distanceToSegment(point, this.#points(ends)) <= ON_A_LINE);
    if (line) this.#divide(line, corner);
    return corner;
  }

  /**
   * Draws a line. It goes through the corners that it nearly touches, and makes a corner where it crosses another line.
   * @param {number} a @param {number} b @param {number} nearly Metres.
   */
  join(a, b, nearly = ON_A_LINE) {
    if (a === b || this.#joined(a, b)) return;
    const ends = this.#points([a, b]);
    const isOnTheWay = (/** @type {number} */ corner) =>
      ends.every((end) => distance(end, this.corners[corner]) < distance(ends[0], ends[1])) &&
      distanceToSegment(this.corners[corner], ends) <= nearly;
    const via = this.#used().find(isOnTheWay) ?? this.#cross([a, b]);
    if (via === undefined) return this.#add(a, b);
    this.join(a, via, nearly);
    this.join(via, b, nearly);
  }

  /** @param {number} a @param {number} b */
  erase(a, b) {
    this.lines.delete(lineKey(a, b));
  }

  /** With its lines. A bend is straightened, and the rim stays closed. @param {number} corner */
  remove(corner) {
    const neighbours = this.#neighbours(corner);
    const inside = new Set(this.faces().rings.flatMap((ring) => sidesOf(ring).map(([a, b]) => sideKey(a, b))));
    const onRim = neighbours.filter((each) => inside.has(sideKey(each, corner)) !== inside.has(sideKey(corner, each)));
    const [a, b, ...more] = neighbours.length === 2 ? neighbours : onRim;
    for (const each of neighbours) this.erase(corner, each);
    if (b === undefined || more.length || this.#joined(a, b) || this.#crossedBy([a, b])) return;
    this.#add(a, b, [a, corner], [corner, b]);
  }

  /** On another corner, it becomes one with it. False, and the mesh spoilt, if lines would cross. @param {number} corner @param {Point} point */
  move(corner, point) {
    const onto = this.#used().find((each) => distance(this.corners[each], point) === 0) ?? corner;
    if (onto === corner) this.corners[corner] = point;
    else {
      for (const each of this.#neighbours(corner)) {
        this.erase(corner, each);
        if (each !== onto) this.#add(each, onto, [each, corner], ...(this.#joined(each, onto) ? [[each, onto]] : []));
      }
    }
    return !this.#neighbours(onto).some((each) => this.#crossedBy([onto, each]));
  }

  /** The areas, each anticlockwise, and the lines that bound none. */
  faces() {
    const lines = [...this.lines.values()];
    const loopOf = new Map(this.#loops(lines).flatMap((loop) => sidesOf(loop).map(([a, b]) => [sideKey(a, b), loop])));
    const isLoose = (/** @type {Line} */ [a, b]) => loopOf.get(sideKey(a, b)) === loopOf.get(sideKey(b, a));
    const winding = (/** @type {number[]} */ loop) =>
      sidesOf(loop).reduce((sum, [a, b]) => sum + turn([0, 0], this.corners[a], this.corners[b]), 0);
    const rings = this.#loops(lines.filter((line) => !isLoose(line))).filter((loop) => winding(loop) > 0);
    const bounding = new Set(rings.flatMap((ring) => sidesOf(ring).map(([a, b]) => lineKey(a, b))));
    return { rings, loose: lines.filter(([a, b]) => !bounding.has(lineKey(a, b))) };
  }

  /** Walks each line both ways, always turning as far left as it can. @param {Line[]} lines */
  #loops(lines) {
    const sides = lines.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]);
    const bearing = (/** @type {number[]} */ [a, b]) =>
      Math.atan2(this.corners[b][1] - this.corners[a][1], this.corners[b][0] - this.corners[a][0]);
    /** @type {number[][]} */
    const around = this.corners.map(() => []);
    for (const [a, b] of sides.toSorted((one, other) => bearing(one) - bearing(other))) around[a].push(b);
    const walked = new Set();
    return sides.flatMap(([from, to]) => {
      const loop = [];
      while (!walked.has(sideKey(from, to))) {
        walked.add(sideKey(from, to));
        loop.push(from);
        [from, to] = [to, /** @type {number} */ (around[to].at(around[to].indexOf(from) - 1))];
      }
      return loop.length ? [loop] : [];
    });
  }

  /** Makes a corner where a line first crosses another. @param {Line} line */
  #cross(line) {
    const crossed = this.#crossedBy(line);
    if (!crossed) return;
    const [[a, b], [c, d]] = [this.#points(line), this.#points(crossed)];
    const share = turn(c, d, a) / (turn(c, d, a) - turn(c, d, b));
    const [x, y] = [0, 1].map((axis) => Math.round(a[axis] + (b[axis] - a[axis]) * share));
    const corner = this.#used().find((each) => distance(this.corners[each], [x, y]) === 0);
    const made = corner ?? this.corners.push([x, y]) - 1;
    if (!crossed.includes(made)) this.#divide(crossed, made);
    return made;
  }

  /** @param {Line} line */
  #crossedBy(line) {
    const [a, b] = this.#points(line);
    return [...this.lines.values()].find((other) => {
      const [c, d] = this.#points(other);
      return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    });
  }

  /** @param {Line} line @param {number} corner */
  #divide([a, b], corner) {
    this.erase(a, b);
    this.#add(a, corner, [a, b]);
    this.#add(corner, b, [a, b]);
  }

  /** @param {number} a @param {number} b @param {number[][]} parents The lines that it stands for, the same way round. */
  #add(a, b, ...parents) {
    if (a !== b) this.lines.set(lineKey(a, b), [a, b]);
    if (!parents.length) return;
    const forth = parents.flatMap(([from, to]) => this.originsOf(from, to));
    const back = parents.flatMap(([from, to]) => this.originsOf(to, from));
    this.#origins.set(sideKey(a, b), [...new Set(forth)]).set(sideKey(b, a), [...new Set(back)]);
  }

  /** @param {number} a @param {number} b */
  #joined(a, b) {
    return this.lines.has(lineKey(a, b));
  }

  #used() {
    return [...new Set([...this.lines.values()].flat())];
  }

  /** @param {number} corner */
  #neighbours(corner) {
    return [...this.lines.values()].flatMap(([a, b]) => (a === corner ? [b] : b === corner ? [a] : []));
  }

  /** @param {Line} line */
  #points(line) {
    return line.map((corner) => this.corners[corner]);
  }
}

/** @param {number} a @param {number} b */
const lineKey = (a, b) => sideKey(Math.min(a, b), Math.max(a, b));

/** Positive if the three run anticlockwise. @type {(a: Point, b: Point, c: Point) => number} */
const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
