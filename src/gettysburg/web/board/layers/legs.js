// Moves that are planned and not yet made: each block's ghost, its way there, and the place that it is bound for.

import { svg } from "../../lib/dom.js";
import { line } from "../plane.js";
import { drawCopy } from "./lights.js";
import { arrange } from "./stacks.js";
import { cased, facingLight } from "./symbols.js";

/** @import { Leg } from "../../client/types.js" */
/** @import { Names } from "../names.js" */
/** @import { Scene } from "../types.js" */

/** @param {Scene} scene @param {Leg[]} legs @param {Names} names */
export function drawLegs({ geometry, pieces }, legs, names) {
  const { middles } = geometry;
  const moves = pieces.blocks.flatMap((piece) => {
    const leg = legs.find(({ block }) => block === piece.id);
    return leg ? [{ piece, leg, ghost: { ...piece, position: leg.position, front: leg.front, picked: false } }] : [];
  });
  const going = moves.filter(({ piece, leg }) => piece.position !== leg.position || piece.front !== leg.front);
  const ghosts = going.map(({ ghost }) => ghost);
  const staying = pieces.blocks.filter((piece) => !going.some((move) => move.piece === piece));
  return [
    ...going.flatMap(({ piece, leg }) =>
      piece.position === null ? [] : cased(`leg ${piece.side}`, line([middles[piece.position], middles[leg.position]])),
    ),
    ...moves.flatMap(({ piece, leg: { position, goal } }) => {
      if (!goal) return [];
      const mark = facingLight(middles[goal.position], geometry.facing(goal.position, goal.front));
      return [
        cased(`onward ${piece.side}`, line([middles[position], middles[goal.position]])),
        svg("path", { class: `goal ${piece.side}`, d: mark }),
      ];
    }),
    ...arrange(geometry, [...ghosts, ...staying])
      .filter(({ piece }) => ghosts.some((ghost) => ghost === piece))
      .map((stand) => {
        const ghost = drawCopy("planned", stand, names);
        Object.assign(ghost.dataset, { block: stand.piece.id, at: `${stand.piece.position} ${stand.piece.front}` });
        return ghost;
      }),
  ];
}
