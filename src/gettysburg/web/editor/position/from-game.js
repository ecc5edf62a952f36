/** From a replay to the editor. */

import { LIMITS } from "../../client/constants.js";
import { askGame } from "../../client/games.js";
import { addDraft } from "../draft/keeper.js";

/** @param {string} game A finished one. @param {number} phase @param {string} title @param {string} moment */
export async function editPosition(game, phase, title, moment) {
  const draft = await askGame("GET", game, "position", undefined, { query: { phase } });
  const name = `${[...title].slice(0, LIMITS.name - moment.length - 2).join("")}, ${moment}`;
  location.assign(`#/editor/${await addDraft({ ...draft, name, id: undefined })}/position`);
}
