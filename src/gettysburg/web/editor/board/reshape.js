/** Changes to a draft's corners and lines, through which its names, terrain, roads and pieces keep their places. */

import { bounds } from "../../board/plane.js";
import { SIDES } from "../../lib/sides.js";
import { Mesh } from "./mesh.js";
import { neighboursOf, roadThrough } from "./roads.js";
import { Succession } from "./succession.js";

/** @import { BoardDraft, ScenarioDraft } from "../types.js" */

/**
 * Each change of a series is applied to the document from before the series. So a name comes back when a border that
 * was erased is drawn again.
 * @type {WeakMap<ScenarioDraft, { base: ScenarioDraft, mesh: Mesh }>}
 */
const series = new WeakMap();

/**
 * @param {import("../draft/draft.js").Draft} draft
 * @param {(mesh: Mesh) => unknown} edit Gives false to refuse, and then so does this.
 */
export function reshape(draft, edit) {
  const { base, mesh: before } = series.get(draft.document) ?? { base: draft.document, mesh: null };
  const mesh = before?.copy() ?? Mesh.of(base.board);
  if (edit(mesh) === false) return false;
  draft.replace(withLayout(base, mesh));
  series.set(draft.document, { base, mesh });
  return true;
}

/** The same armies and entries, with no map yet. @param {ScenarioDraft} document @returns {ScenarioDraft} */
export const withEmptyBoard = (document) => withLayout(document, new Mesh());

/** @param {ScenarioDraft} base @param {Mesh} mesh @returns {ScenarioDraft} */
function withLayout(base, mesh) {
  const next = new Succession(base.board, mesh);
  const board = { ...base.board, vertices: next.vertices, areas: areasOf(base.board, next) };
  const neighbours = neighboursOf(board);
  const entries = Object.entries(board.entries).map(([id, entry]) => {
    const stops = entry.road.flatMap((area) => next.heirs(area));
    return [id, { ...entry, road: roadThrough(board, neighbours, stops) }];
  });
  const taken = base.start?.taken?.flatMap((each) =>
    next.heirs(each.objective).map((objective) => ({ ...each, objective })),
  );
  return {
    ...base,
    board: {
      ...board,
      positions: positionsOf(base.board, next, neighbours),
      entries: Object.fromEntries(entries),
      // Our map is laid out by the board's size.
      artwork: `${bounds(next.vertices)}` === `${bounds(base.board.vertices)}` ? board.artwork : undefined,
      loose_lines: unlessEmpty(next.loose),
    },
    objectives: distinct(base.objectives.flatMap((area) => next.heirs(area))),
    battlefield: unlessEmpty(distinct((base.battlefield ?? []).flatMap((area) => next.parts[area] ?? []))),
    start: base.start && { ...base.start, taken },
    ...Object.fromEntries(SIDES.map((side) => [side, forceOn(base[side], next)])),
  };
}

/** Each part of a divided area has its ground, and one has its name. @param {BoardDraft} old @param {Succession} next */
function areasOf(old, next) {
  const areas = next.rings.map((ring, area) => {
    const sources = next.sourcesOf(area);
    const named = sources.find((source) => old.areas[source].name && next.heirs(source)[0] === area);
    return [area, { ring, name: old.areas[named ?? -1]?.name, obstructed: old.areas[sources[0]]?.obstructed }];
  });
  return Object.fromEntries(areas);
}

/** @param {BoardDraft} old @param {Succession} next @param {number[][]} neighbours */
function positionsOf(old, next, neighbours) {
  /** @type {BoardDraft["positions"]} */
  const positions = {};
  const named = new Set();
  for (const { old: was, now } of next.facings) {
    const { name, obstructed, ridge, steep, extended } = old.positions[was.position] ?? {};
    const position = { ...positions[now.position] };
    if (name && !position.name && !named.has(was.position)) {
      position.name = name;
      named.add(was.position);
    }
    if (obstructed) position.obstructed = true;
    if (ridge?.[was.front]) position.ridge = { [now.front]: ridge[was.front], ...position.ridge };
    if (steep?.[was.front]) position.steep = { [now.front]: true, ...position.steep };
    // What is seen across an area that has another shape is proposed afresh.
    if (extended?.[was.front] && next.isWhole(was.front)) {
      const behind = next.facings.find((each) => each.now.position === now.position && each.now.front !== now.front);
      const seen = distinct(extended[was.front].flatMap((area) => next.parts[area] ?? []));
      const beyond = seen.filter((area) => neighbours[now.front].includes(area) && area !== behind?.now.front);
      position.extended = { [now.front]: beyond, ...position.extended };
    }
    if (Object.keys(position).length) positions[now.position] = position;
  }
  return positions;
}

/** Blocks whose position has gone are left for their owner to place. @param {ScenarioDraft["union"]} force @param {Succession} next */
function forceOn(force, next) {
  /** @template {import("./succession.js").Facing} Thing @param {Thing[] | undefined} things */
  const moved = (things) =>
    things?.flatMap((thing) => {
      const facing = next.facingFor(thing);
      return facing ? [{ ...thing, ...facing }] : [];
    });
  const homeless = (force.placed ?? []).filter((each) => !next.facingFor(each)).flatMap(({ blocks }) => blocks);
  const staying = (/** @type {string[] | undefined} */ blocks) => blocks?.filter((block) => !homeless.includes(block));
  const strengths = Object.entries(force.strengths ?? {}).filter(([block]) => !homeless.includes(block));
  return {
    ...force,
    placed: moved(force.placed),
    works: moved(force.works),
    free: unlessEmpty([...(force.free ?? []), ...homeless]),
    reduced: staying(force.reduced),
    beaten: staying(force.beaten),
    face_up: staying(force.face_up),
    strengths: force.strengths && Object.fromEntries(strengths),
  };
}

/** @param {number[]} ids */
const distinct = (ids) => [...new Set(ids)];

/** @template Item @param {Item[]} list */
const unlessEmpty = (list) => (list.length ? list : undefined);
