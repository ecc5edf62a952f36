// The pieces that are not blocks.

import { svg } from "../../lib/dom.js";
import { line, rightOf, shift } from "../plane.js";
import { blockLength, halfDepth, THICKNESS } from "./stacks.js";
import { arrow, cased, fieldWorks, gun, objective, ridgeHumps } from "./symbols.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Point } from "../plane.js" */
/** @import { Column, Pieces, Scenario, Side, Stand } from "../types.js" */

/** What lies under the blocks. @param {Geometry} geometry @param {Pieces} pieces @param {Stand[]} stands @param {(area: number, stands: Stand[]) => Point} spotIn */
export function drawGroundMarkers(geometry, pieces, stands, spotIn) {
  return [
    ...pieces.objectives.map(({ area, control }) => objective(spotIn(area, stands), control)),
    ...pieces.works.map(({ position, front, builder }) => {
      const facing = geometry.facing(position, front);
      const ahead = shift(geometry.middles[position], facing, halfDepth(stands, geometry, position) + 40);
      return fieldWorks(ahead, facing, blockLength(geometry, position), builder);
    }),
    // A block hides its position's ridge, which is when the ridge matters most.
    ...stands.flatMap(({ piece, centre, facing, length, foremost }) => {
      const ridge = geometry.face(piece.position, piece.front).ridge;
      const shoulder = shift(shift(centre, facing, THICKNESS / 2 + 4), rightOf(facing), length / 4 + 34);
      return foremost && ridge ? [svg("path", { class: "ridge", d: ridgeHumps(shoulder, facing, ridge, 24) })] : [];
    }),
  ];
}

/**
 * What lies over them.
 * @param {Geometry} geometry
 * @param {Pieces} pieces
 * @param {Stand[]} stands
 * @param {Scenario} scenario
 */
export function drawAttackMarkers(geometry, { columns, guns, attacker }, stands, scenario) {
  const advancing = columns.filter(
    ({ target }) => !stands.some(({ piece }) => piece.position === target && piece.side === attacker),
  );
  const tokens = guns.flatMap((each) => {
    const { side, position, token, aim } = each;
    if (position === null) return [];
    const battery = guns.filter((other) => other.position === position && other.side === side);
    const crew = stands.find(({ piece }) => piece.position === position && piece.side === side);
    const facing = crew?.facing ?? geometry.normals[position];
    // Tokens stay upright, so they need more room beside a position that runs up the page.
    const behind = shift(
      geometry.middles[position],
      facing,
      -halfDepth(stands, geometry, position) - 52 - 32 * Math.abs(facing[0]),
    );
    const at = shift(
      behind,
      rightOf(facing),
      (battery.indexOf(each) - (battery.length - 1) / 2) * (100 + 60 * Math.abs(facing[1])),
    );
    return [{ at, aim, side, strength: token ? String(scenario.tokens[token].strength) : "?" }];
  });
  return [
    ...advancing.map((column) => drawColumn(geometry, column, attacker, stands)),
    ...tokens.flatMap(({ at, aim, side }) =>
      aim === null ? [] : [cased(`aim ${side}`, line([at, geometry.middles[aim]]))],
    ),
    ...tokens.map(({ at, side, strength }) => gun(at, side, strength)),
  ];
}

/**
 * An arrow that bends through the areas of a column's route.
 * @param {Geometry} geometry
 * @param {Column} column
 * @param {Side} side
 * @param {Stand[]} stands
 */
export function drawColumn(geometry, { origin, target, route }, side, stands) {
  /** @type {(position: number, area: number, clearance: number) => Point} */
  const before = (position, area, clearance) =>
    shift(
      geometry.middles[position],
      geometry.facing(position, area),
      halfDepth(stands, geometry, position) + clearance,
    );
  const last = route[route.length - 1];
  const tip = before(target, last, 105);
  const approach = before(target, last, 190);
  const bend = route.length > 1 ? geometry.middles[geometry.between(route[0], last)] : before(origin, last, 110);
  const shaft = `${line([before(origin, route[0], 30)])}C${bend} ${approach} ${tip}`;
  return arrow(`column ${side}`, shaft, approach, tip, 100);
}
