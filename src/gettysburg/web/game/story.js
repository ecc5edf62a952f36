// Which of the log's events are worth watching.

import { hasPlace } from "./panels/log.js";

/** @import { LogEntry } from "../lib/types.js" */

const FIGHTING = ["bombarded", "defence-fired", "close-combat"];

/** A player's own moves need no telling, but a fight does. @param {LogEntry[]} entries @param {string} viewer */
export const worthWatching = (entries, viewer) =>
  entries.some((entry) => FIGHTING.includes(entry.event.kind) || (entry.event.side !== viewer && hasPlace(entry)));

/**
 * Where "Since your last move" starts: after the viewer's last action phase, or at the latest phase for a spectator.
 * @param {LogEntry[]} log @param {string} viewer @returns {number | null} null if nothing has happened since
 */
export function recapStart(log, viewer) {
  const start =
    viewer === "spectator"
      ? log.findLastIndex(({ event }, index) => event.kind === "order-declared" && log.slice(index).some(hasPlace)) + 1
      : log.findLastIndex(({ event }) => event.kind === "order-declared" && event.side === viewer) + 1;
  return worthWatching(log.slice(start), viewer) ? start : null;
}
