/** The two sides. */

/** @import { SideName } from "../client/types.js" */

/** @type {SideName[]} */
export const SIDES = ["union", "confederate"];

/** @param {string} side @returns {SideName} */
export const enemyOf = (side) => (side === "union" ? "confederate" : "union");
