// The box that a mouse draws round several blocks.

import { cased } from "../layers/symbols.js";
import { bounds, contains, outline } from "../plane.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "../plane.js" */
/** @import { Drag, Scene } from "../types.js" */

/**
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {SVGElement} layer where it is drawn
 * @param {Point} client its first corner
 * @param {(blocks: string[]) => void} onBox is given the blocks inside whose ids are known
 * @returns {Drag}
 */
export function drawBox(scene, camera, layer, client, onBox) {
  const start = camera.toSheet(client);
  /** @param {Point} end @returns {Point[]} */
  function ring(end) {
    const [[left, top], [right, bottom]] = bounds([start, camera.toSheet(end)]);
    return [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
  }
  return {
    move: (end) => layer.replaceChildren(cased("ringed", outline(ring(end)))),
    end(end) {
      layer.replaceChildren();
      const box = end && ring(end);
      if (box) onBox(scene.stands.flatMap(({ piece, centre }) => (contains(box, centre) && piece.id) || []));
    },
  };
}
