/** What the table assistant keeps in the browser. */

import { post } from "../client/api.js";
import { recall, remember } from "../lib/storage.js";

/** @import { TablePlace, TableScreen, Values } from "./types.js" */

export const PLACES = "gettysburg.table";
const SUMS = "gettysburg.table.sums";
/** @type {TablePlace} */
export const OPENING = { answers: [] };

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

/** Each place that the players have been at, the present one last. @returns {TablePlace[]} */
export function storedPlaces() {
  const places = read(PLACES);
  return Array.isArray(places) ? places : [];
}

/** Where the players are or, if that cannot be shown, the opening. @returns {Promise<TableScreen>} */
export function presentScreen() {
  return post("api/table/turn", storedPlaces().at(-1) ?? OPENING).catch(() => post("api/table/turn", OPENING));
}

/** What was entered in a calculator outside the turn. @param {string} name @returns {Values | undefined} */
export function storedSum(name) {
  return read(SUMS)?.[name];
}

/** @param {string} name @param {Values} values */
export function storeSum(name, values) {
  remember(SUMS, JSON.stringify({ ...read(SUMS), [name]: values }));
}
