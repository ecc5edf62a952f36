/** A game's own tools in the header. */

import { setTitle } from "../lib/masthead.js";

/** @param {import("../lib/connection.js").Connection} game */
export function mountGameBar(game) {
  setTitle(game.scenario.names.title);
}
