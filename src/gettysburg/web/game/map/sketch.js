// The computer's advice, as marks on the map.

/** @import { Overlays, Places, Side } from "../../board/types.js" */
/** @import { Arrow, Sketch } from "../../client/types.js" */

/** @param {Sketch} sketch @param {Side} side @returns {Required<Pick<Overlays, "legs" | "arrows">>} */
export const overlaysOf = ({ halts, arrows }, side) => ({
  legs: halts.map((halt) => ({ ...halt, goal: null })),
  arrows: arrows.map((arrow) => ({ ...arrow, side })),
});

/** @param {Arrow[]} arrows @returns {Required<Places>} */
export const endsOf = (arrows) => ({ positions: arrows.flatMap(({ origin, target }) => [origin, target]), areas: [] });
