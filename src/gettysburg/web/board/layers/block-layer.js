import { svg } from "../../lib/dom.js";
import { prefersStillness } from "../input/camera.js";
import { drawBlock } from "./block.js";

/** @import { Point } from "../plane.js" */
/** @import { Names } from "../names.js" */
/** @import { Stand } from "../types.js" */

/** @typedef {{stand: Stand, element: SVGElement, angle: number, looks: string}} Drawn */

/** Degrees clockwise from up the page. @param {Point} facing */
export const angleOf = ([x, y]) => (Math.atan2(x, -y) * 180) / Math.PI;

/** A block as it stands, still to be moved and turned into place. @param {Stand} stand @param {Names} names */
export function drawStand({ piece, facing, length, foremost }, names) {
  const how = { length, foremost, name: names.onBlock(piece), cavalry: names.isCavalry(piece) };
  return drawBlock(piece, { ...how, inverted: facing[1] > 0 });
}

/**
 * Ways to know a block again after a change, surest first. A stranger's blocks have no ids.
 * @type {((was: Stand["piece"], now: Stand["piece"]) => boolean)[]}
 */
const LIKENESSES = [
  (was, now) => was.position === now.position && was.reduced === now.reduced,
  (was, now) => was.position === now.position,
  (was, now) => was.reduced === now.reduced,
];

/** The blocks on the map. Each keeps its element from one showing to the next, so that a move is a slide. */
export class BlockLayer {
  element = svg("g", { class: "blocks" });
  /** @type {Drawn[]} */
  #drawn = [];

  /** @param {Names} names */
  constructor(names) {
    this.names = names;
  }

  /** @param {Stand[]} stands */
  show(stands) {
    const gone = new Set(this.#drawn);
    /** @type {Map<Stand, Drawn>} */
    const known = new Map();
    for (const alike of LIKENESSES) {
      for (const stand of stands.filter((each) => !known.has(each))) {
        const { piece } = stand;
        const match = [...gone].find(
          ({ stand: { piece: was } }) => was.side === piece.side && was.id === piece.id && alike(was, piece),
        );
        if (match && gone.delete(match)) known.set(stand, match);
      }
    }
    for (const { element } of gone) fadeAway(element);
    const opening = !this.#drawn.length;
    this.#drawn = stands.map((stand) => this.#draw(stand, known.get(stand)));
    if (opening) for (const { element } of this.#drawn) element.classList.add("from-the-start");
  }

  /** @param {Stand} stand @param {Drawn} [was] @returns {Drawn} */
  #draw(stand, was) {
    const { piece, centre, facing } = stand;
    const whose = { "data-side": piece.side, "data-id": piece.id };
    const element = was?.element ?? this.element.appendChild(svg("g", { class: "stand", ...whose }));
    // Turn the short way round.
    const angle = angleOf(facing) + 360 * Math.round(((was?.angle ?? 0) - angleOf(facing)) / 360);
    const looks = JSON.stringify(stand);
    if (looks !== was?.looks) {
      element.replaceChildren(drawStand(stand, this.names));
      element.classList.toggle("picked", piece.picked);
      element.dataset.position = String(piece.position);
      element.style.transform = `translate(${centre[0]}px, ${centre[1]}px) rotate(${angle}deg)`;
    }
    return { stand, element, angle, looks };
  }
}

/** @param {SVGElement} element */
function fadeAway(element) {
  element.classList.remove("stand");
  if (prefersStillness()) element.remove();
  else element.animate({ opacity: 0 }, 300).onfinish = () => element.remove();
}
