/** Entries, and their roads as lists of neighbouring areas. */

import { distance, mean } from "../../board/plane.js";
import { bordersOf, ringsOf } from "../draft/board-data.js";

/** @import { BoardDraft, ScenarioDraft } from "../types.js" */

/** For each area. @param {BoardDraft} board */
export function neighboursOf(board) {
  /** @type {number[][]} */
  const neighbours = ringsOf(board).map(() => []);
  for (const { left, right } of bordersOf(ringsOf(board))) {
    neighbours[left].push(right);
    neighbours[right].push(left);
  }
  return neighbours;
}

/**
 * From each stop to the next by the shortest way, with no loop. A stop that cannot be reached is passed over.
 * @param {BoardDraft} board @param {number[][]} neighbours @param {number[]} stops
 */
export function roadThrough(board, neighbours, stops) {
  let road = stops.slice(0, 1);
  for (const stop of stops.slice(1)) {
    const last = road[road.length - 1];
    for (const area of neighbours[last].includes(stop) ? [stop] : wayBetween(board, neighbours, last, stop)) {
      road = road.includes(area) ? road.slice(0, road.indexOf(area) + 1) : [...road, area];
    }
  }
  return road;
}

/** Without its start. @param {BoardDraft} board @param {number[][]} neighbours @param {number} from @param {number} to */
function wayBetween(board, neighbours, from, to) {
  const middles = ringsOf(board).map((ring) => mean(ring.map((corner) => board.vertices[corner])));
  const reached = new Set();
  const open = [{ area: from, length: 0, way: /** @type {number[]} */ ([]) }];
  for (let nearest = open.pop(); nearest; nearest = open.sort((a, b) => b.length - a.length).pop()) {
    const { area, length, way } = nearest;
    if (area === to) return way;
    if (reached.has(area)) continue;
    reached.add(area);
    for (const next of neighbours[area]) {
      open.push({ area: next, length: length + distance(middles[area], middles[next]), way: [...way, next] });
    }
  }
  return [];
}

/** What was to come by it comes by the side's first other entry, if there is one. @param {ScenarioDraft} document @param {string} id */
export function removeEntry(document, id) {
  const { entries } = document.board;
  const { side } = entries[id];
  delete entries[id];
  const other = Object.keys(entries).find((each) => entries[each].side === side);
  const { queues = {}, schedule = [], waiting = [] } = document[side];
  if (!other) return;
  for (const line of [...schedule, ...waiting]) if (line.entry === id) line.entry = other;
  if (!(id in queues)) return;
  const both = [queues[other] ?? [], queues[id]];
  const count = (/** @type {number | string[]} */ queue) => (typeof queue === "number" ? queue : queue.length);
  queues[other] = both.every(Array.isArray) ? both.flat() : count(both[0]) + count(both[1]);
  delete queues[id];
}
