/** Which areas and facings of a changed layout stand for which of the board before. */

import { contains, distance, mean } from "../../board/plane.js";
import { areasOnLeft, bordersOf, ringsOf, sideKey, sidesOf } from "../draft/board-data.js";

/** @import { BoardDraft } from "../types.js" */
/** @import { Mesh } from "./mesh.js" */
/** @typedef {{ position: number, front: number }} Facing */

/** An area descends from those whose sides it has, and a facing from those whose line it lies on. */
export class Succession {
  /** For each new area, the old ones, the one with the most of its border first. @type {number[][]} */
  #sources;
  /** @type {{ old: Facing, now: Facing }[]} */
  facings;

  /** @param {BoardDraft} board What the mesh was made from. @param {Mesh} mesh */
  constructor(board, mesh) {
    const oldRings = ringsOf(board);
    const onLeft = areasOnLeft(oldRings);
    const { rings, loose } = mesh.faces();
    const found = rings.map((ring) => {
      /** @type {Map<number, number>} */
      const lengths = new Map();
      for (const [a, b] of sidesOf(ring)) {
        for (const old of mesh.originsOf(a, b).flatMap((side) => onLeft.get(side) ?? [])) {
          lengths.set(old, (lengths.get(old) ?? 0) + distance(mesh.corners[a], mesh.corners[b]));
        }
      }
      return { ring, sources: [...lengths].sort((a, b) => b[1] - a[1]).map(([old]) => old) };
    });
    // Areas keep their order, and new ones come last.
    found.sort((a, b) => (a.sources[0] ?? oldRings.length) - (b.sources[0] ?? oldRings.length));
    this.#sources = found.map(({ sources }) => sources);

    const kept = [...new Set([...rings.flat(), ...loose.flat()])].sort((a, b) => a - b);
    const numbers = new Map(kept.map((corner, number) => [corner, number]));
    const renumbered = (/** @type {number} */ corner) => numbers.get(corner) ?? 0;
    this.vertices = kept.map((corner) => /** @type {[number, number]} */ ([...mesh.corners[corner]]));
    this.rings = found.map(({ ring }) => ring.map(renumbered));
    this.loose = loose.map((line) => /** @type {[number, number]} */ (line.map(renumbered)));

    /** For each old area, the new ones. The first holds its middle, where its name stood. @type {number[][]} */
    this.parts = oldRings.map(() => []);
    for (const [area, sources] of this.#sources.entries()) {
      const outline = this.rings[area].map((corner) => this.vertices[corner]);
      for (const old of sources) {
        const middle = mean(oldRings[old].map((corner) => board.vertices[corner]));
        this.parts[old][contains(outline, middle) ? "unshift" : "push"](area);
      }
    }

    const oldFacings = new Map(facingsOf(oldRings).map(({ from, to, facing }) => [sideKey(from, to), facing]));
    this.facings = facingsOf(this.rings).flatMap(({ from, to, facing: now }) =>
      mesh.originsOf(kept[from], kept[to]).flatMap((side) => {
        const old = oldFacings.get(side);
        return old ? [{ old, now }] : [];
      }),
    );
  }

  /** @param {number} area A new one. */
  sourcesOf(area) {
    return this.#sources[area];
  }

  /** What stands for an old area: one, or none. @param {number} old */
  heirs(old) {
    return this.parts[old]?.slice(0, 1) ?? [];
  }

  /** Whether an old area has been neither divided nor joined to another. @param {number} old */
  isWhole(old) {
    return this.parts[old].length === 1 && this.#sources[this.parts[old][0]].length === 1;
  }

  /** @param {Facing} facing An old one. */
  facingFor({ position, front }) {
    return this.facings.find(({ old }) => old.position === position && old.front === front)?.now;
  }
}

/** Each with its side, in the direction that has its front on the left. @param {number[][]} rings */
function facingsOf(rings) {
  return bordersOf(rings).flatMap(({ from, to, left, right }, position) => [
    { from, to, facing: { position, front: left } },
    { from: to, to: from, facing: { position, front: right } },
  ]);
}
