/** The player's results against the computer. They are kept in the browser, so they outlast a game that is deleted. */

import { post } from "../client/api.js";
import { allSecrets } from "../client/keyring.js";
import { SIDES } from "../lib/sides.js";
import { recallAll, remember } from "../lib/storage.js";

/** @import { GameResult, GameResults } from "../client/types.js" */

const PREFIX = "gettysburg.result.";

/** @returns {GameResult[]} the latest first */
export function keptResults() {
  return recallAll(PREFIX)
    .flatMap(([, text]) => parsed(text))
    .sort((a, b) => b.ended - a.ended);
}

export async function fetchResults() {
  /** @type {GameResults} */
  const { results } = await post("api/record", { secrets: allSecrets() });
  for (const result of results) remember(PREFIX + result.id, JSON.stringify(result));
}

/** One damaged entry must not cost the home page. @param {string} text @returns {GameResult[]} */
function parsed(text) {
  try {
    const result = JSON.parse(text);
    return typeof result.bot === "string" && SIDES.includes(result.side) ? [result] : [];
  } catch {
    return [];
  }
}
