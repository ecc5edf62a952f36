// One block, drawn about its own centre and looking up the page.

import { svg } from "../../lib/dom.js";
import { THICKNESS } from "./stacks.js";

/** @import { Piece } from "../types.js" */

const HALF = THICKNESS / 2;
const LETTER_WIDTH = 31;

const BADGES = {
  leader: "M0-20 5-7 19-6 8 3 12 17 0 9-12 17-8 3-19-6-5-7Z",
  revealed: "M-20 0Q0-24 20 0Q0 24-20 0ZM-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0ZM-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0Z",
  moved: "M-17 1-11-5-4 2 11-14 17-8-4 14Z",
};

/** @typedef {Pick<Piece, "side" | "face" | "reduced" | "stance" | "move" | "face_up" | "leader">} Looks */

/**
 * Union blocks have square ends and Confederate ones round. A reduced block has one end torn off.
 * @param {Looks} piece
 * @param {number} length
 */
export function blockOutline({ side, reduced }, length) {
  const round = side === "confederate" ? 32 : 0;
  const x = length / 2 - round;
  const end = (/** @type {number} */ way) => {
    const r = way * round;
    return `q${r} 0 ${r} ${r}v${way * THICKNESS - 2 * r}q0 ${r} ${-r} ${r}`;
  };
  const torn = `h${round}l-30 ${HALF / 2} 24 ${HALF / 2}-34 ${HALF / 2} 18 ${HALF / 2}`;
  return `M${-x} ${-HALF}H${x}${reduced ? torn : end(1)}H${-x}${end(-1)}Z`;
}

/**
 * @param {Looks} piece
 * @param {{length: number, name: string, cavalry?: boolean, foremost?: boolean, inverted?: boolean}} how
 *   `inverted` turns the writing over, for a block that looks down the page.
 */
export function drawBlock(piece, { length, name, cavalry = false, foremost = true, inverted = false }) {
  const beaten = piece.stance === "beaten" || piece.stance === "repulsed";
  const classes = ["block", piece.side, beaten && "beaten", piece.move === "made" && "moved"];
  const ahead = inverted ? "scale(1 -1)" : "scale(1)";
  const left = -length / 2;
  const right = length / 2 - (piece.reduced ? 44 : 18);
  const shown = piece.leader ? "leader" : piece.face_up && "revealed";
  return svg(
    "g",
    { class: classes.filter(Boolean).join(" "), transform: `rotate(${(inverted ? 180 : 0) + (beaten ? -5 : 0)})` },
    svg(
      "g",
      { transform: ahead },
      foremost && svg("path", { class: "nose", d: `M-56 ${-HALF}l56-54 56 54Z` }),
      svg("path", { class: "body", d: blockOutline(piece, length) }),
      svg("path", { class: "front-edge", d: `M${left + 18} ${8 - HALF}H${right}` }),
    ),
    cavalry && svg("path", { class: "sabre", d: `M${left + 12} ${HALF - 6}L${right} ${14 - HALF}` }),
    piece.reduced && svg("path", { class: "tear", d: `M${right + 4} ${6 - HALF}l-14 ${THICKNESS - 12}` }),
    piece.face && writing(piece.face, name, left, right - (piece.reduced ? 20 : 0), inverted ? -3 : 3),
    shown && drawBadge(shown, left - 22),
    piece.move === "made" && drawBadge("moved", length / 2 + 16),
  );
}

/**
 * @param {NonNullable<Piece["face"]>} face
 * @param {string} name
 * @param {number} left
 * @param {number} right
 * @param {number} y
 */
function writing(face, name, left, right, y) {
  const start = left + 84;
  const width = Math.min(right - start, name.length * LETTER_WIDTH);
  return svg(
    "g",
    { transform: `translate(0 ${y})` },
    svg("rect", {
      class: face.iron ? "strength iron" : "strength",
      x: left + 12,
      y: -32,
      width: 62,
      height: 64,
      rx: 10,
    }),
    svg("text", { class: "figure", x: left + 43, y: 24 }, String(face.strength)),
    svg(
      "text",
      { class: "name", x: (start + right) / 2, y: 19, textLength: width, lengthAdjust: "spacingAndGlyphs" },
      name,
    ),
  );
}

/** @param {keyof typeof BADGES} kind @param {number} x */
function drawBadge(kind, x) {
  return svg(
    "g",
    { class: `badge-mark ${kind}`, transform: `translate(${x} 0) scale(1.15)` },
    svg("circle", { r: 26 }),
    svg("path", { d: BADGES[kind] }),
  );
}
