// How what can be picked is lit, and how the thing that is pointed at is marked.

import { svg } from "../../lib/dom.js";
import { moveTo, outline, rightOf, shift } from "../plane.js";
import { angleOf, drawStand } from "./block-layer.js";
import { blockLength, halfDepth, THICKNESS } from "./stacks.js";
import { cased, drawShapes, facingLight } from "./symbols.js";

/** @import { Names } from "../names.js" */
/** @import { Point } from "../plane.js" */
/** @import { Scene, Spot, Stand, Target } from "../types.js" */

const IDS = ["id", "position", "front", "area"];

/**
 * Each lit target is an element, so that a screen reader can find and press it.
 * @param {Scene} scene
 * @param {Target} target
 * @param {string} label
 */
export function drawLight(scene, target, label) {
  const { kind, tone = "" } = target;
  const light = svg("path", { role: "button", "aria-label": label, "data-lit": kind, d: shapeOf(scene, target) });
  for (const [key, id] of Object.entries(target)) if (IDS.includes(key)) light.setAttribute(`data-${key}`, String(id));
  if (tone === "chosen") light.setAttribute("aria-pressed", "true");
  if (kind !== "facing") light.setAttribute("class", `lit ${kind}-light ${tone}`);
  return light;
}

/** There may be hundreds, so their own elements are clear, and they are painted together. @param {Scene} scene */
export function paintFacings(scene) {
  const facings = scene.targets.filter((target) => target.kind === "facing");
  const painted = [...new Set(facings.map(({ tone }) => tone))].map((tone) => {
    const marks = facings.filter((target) => target.tone === tone).map((target) => facingMark(scene, target));
    return drawShapes(
      `lit ${tone ?? ""}`,
      marks.map(({ base, facing }) => facingLight(base, facing)),
    );
  });
  return svg("g", { class: "facings", "aria-hidden": "true" }, ...painted);
}

/** @param {Scene} scene @param {Spot} spot @param {Names} names */
export function drawCursor(scene, { target, block, position, area }, names) {
  if (target?.kind === "facing") return drawGhost(scene, target, names);
  const stand = target?.kind !== "position" && scene.stands.find(({ piece }) => piece === block);
  const kind = target ? "cursor" : "cursor unlit";
  // The block is drawn again on top, so that neither the cursor nor a crowding neighbour hides any of it.
  if (stand) return [cased(kind, aroundBlock(stand, 8)), drawCopy("lifted", stand, names)];
  const place = position === null ? outline(scene.geometry.rings[area]) : aroundPosition(scene, position);
  return [cased(kind, place)];
}

/**
 * The block that is meant as it would stand, over the area that it would face.
 * @param {Scene} scene
 * @param {{position: number, front: number, block?: string}} target
 * @param {Names} names
 */
function drawGhost({ geometry, stands, pieces }, { position, front, block }, names) {
  const facing = geometry.facing(position, front);
  const picked = pieces.blocks.find((each) => (block ? each.id === block : each.picked));
  const faced = svg("path", { class: "faced", d: outline(geometry.rings[front]) });
  if (!picked) return [faced, cased("cursor", facingLight(geometry.middles[position], facing))];
  const depth = halfDepth(stands, geometry, position);
  const centre = shift(geometry.middles[position], facing, depth && depth + THICKNESS / 2);
  const piece = {
    ...picked,
    position,
    front,
    stance: /** @type {const} */ ("standing"),
    move: /** @type {const} */ ("none"),
  };
  const stand = { piece, centre, facing, length: blockLength(geometry, position), foremost: true };
  return [faced, drawCopy("ghost", stand, names)];
}

/** @param {string} kind @param {Stand} stand @param {Names} names */
export function drawCopy(kind, stand, names) {
  const transform = `${moveTo(stand.centre)} rotate(${angleOf(stand.facing)})`;
  return svg("g", { class: kind, transform }, drawStand(stand, names));
}

/** @param {Scene} scene @param {Target} target */
function shapeOf(scene, target) {
  const { geometry, stands } = scene;
  switch (target.kind) {
    case "area":
      return outline(geometry.rings[target.area]);
    case "position":
      return aroundPosition(scene, target.position);
    case "block":
      return stands
        .flatMap((stand) =>
          stand.piece.id === target.id ? aroundBlock(stand, target.tone === "chosen" ? 42 : 26) : [],
        )
        .join("");
    case "facing": {
      // It is pressed at the centre of its bounds, which for the triangle can lie on the other facing's side.
      const { base, facing } = facingMark(scene, target);
      return box(shift(base, facing, 30), facing, 145, 29);
    }
  }
}

/**
 * A facing is lit on its position, or before the friends who stand there.
 * @param {Scene} scene
 * @param {{position: number, front: number}} target
 */
function facingMark({ geometry, stands }, { position, front }) {
  const facing = geometry.facing(position, front);
  const depth = halfDepth(stands, geometry, position);
  return { base: shift(geometry.middles[position], facing, depth && depth + 48), facing };
}

/** @param {Stand} stand @param {number} margin */
const aroundBlock = ({ centre, facing, length }, margin) =>
  box(centre, facing, length / 2 + margin, THICKNESS / 2 + margin);

/** @param {Scene} scene @param {number} position */
function aroundPosition({ geometry, stands }, position) {
  const depth = Math.max(26, halfDepth(stands, geometry, position) + 30);
  return box(geometry.middles[position], geometry.normals[position], blockLength(geometry, position) / 2 + 22, depth);
}

/** @param {Point} centre @param {Point} facing @param {number} halfLength @param {number} depth */
function box(centre, facing, halfLength, depth) {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ];
  return outline(corners.map(([x, y]) => shift(shift(centre, rightOf(facing), x * halfLength), facing, y * depth)));
}
