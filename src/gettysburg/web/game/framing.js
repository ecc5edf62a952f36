// Which part of the map the player should be looking at.

/** @import { Places } from "../board/types.js" */
/** @import { ScenarioData, View } from "../lib/types.js" */
/** @import { Action } from "./actions.js" */
/** @import { Offer } from "./types.js" */

/** The armies, the objectives and, before there is a fight to look at, where the Confederates come from. @param {View} view @param {ScenarioData} scenario @returns {Places} */
export function openingPlaces({ armies, objectives }, { board }) {
  const positions = Object.values(armies).flatMap((army) => army.blocks.flatMap(({ position }) => position ?? []));
  const arrived = armies.confederate.blocks.some(({ place }) => place === "map");
  const entries = Object.values(board.entries).filter(({ side }) => !arrived && side === "confederate");
  return { positions, areas: [...objectives, ...entries].map(({ area }) => area) };
}

/** Steps whose lights are all over the army or the map. The player chooses where to look. */
const ROAMING = ["set-up", "marches", "march-to", "field-works", "remove"];

/** What must be in sight for the present question. @param {View} view @param {Offer} offer @returns {Places} */
export function placesOfInterest({ step, attack, armies, viewer }, { lit = [] }) {
  if (ROAMING.includes(step)) return {};
  const blocks = armies[viewer]?.blocks ?? [];
  const positions = lit.flatMap((target) => {
    if (target.kind === "block") return blocks.find(({ id }) => id === target.id)?.position ?? [];
    return target.kind === "area" ? [] : target.position;
  });
  return {
    positions: [...positions, ...(attack?.columns ?? []).flatMap(({ origin, target }) => [origin, target])],
    areas: lit.flatMap((target) => (target.kind === "area" ? target.area : [])),
  };
}

/** The places that a hint's actions name. @param {Action[]} actions @param {View} view @returns {Places} */
export function hintedPlaces(actions, { armies, viewer }) {
  const positions = actions.flatMap(({ verb, name, numbers }) => {
    if (verb === "hours" || verb === "objective") return [];
    const block = verb === "place" ? undefined : armies[viewer].blocks.find(({ id }) => id === name);
    return block?.position ?? numbers.slice(0, verb === "to" ? 1 : 2);
  });
  return { positions, areas: actions.flatMap(({ verb, numbers }) => (verb === "objective" ? numbers : [])) };
}
