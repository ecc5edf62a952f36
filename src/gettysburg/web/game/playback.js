// What has happened since the screen last stood still, shown one event at a time.

import { announce } from "../lib/announce.js";
import { BLOWS } from "./attack/report.js";
import { hasPlace } from "./panels/lines.js";

/** @import { Board } from "../board/board.js" */
/** @import { LogEntry } from "../client/types.js" */
/** @import { Extras } from "./types.js" */

/** A screen reader is told no more than this many lines at once. The log has the rest. */
const SPOKEN = 12;

export class Playback {
  /** @type {AbortController | null} */
  #playing = null;

  /**
   * @param {Board} board
   * @param {() => LogEntry[]} log the whole log as it now is
   * @param {(shown: LogEntry[]) => void} onEvent
   * @param {Extras["allow"]} allow
   */
  constructor(board, log, onEvent, allow) {
    this.allow = allow;
    this.board = board;
    this.log = log;
    this.onEvent = onEvent;
  }

  get active() {
    return this.#playing !== null;
  }

  /** Plays from an entry to the log's end, which may move on meanwhile. @param {number} start */
  async play(start) {
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    for (let from = start; !signal.aborted && from < this.log().length; ) {
      const log = this.log();
      const onEvent = (/** @type {LogEntry} */ entry) => this.onEvent(log.slice(0, log.indexOf(entry) + 1));
      const to = this.allow ? from + 1 : log.length;
      if (this.allow) await this.allow(log[from], signal);
      await this.board.play(log.slice(from, to), { signal, onEvent });
      from = to;
    }
    this.#playing = null;
  }

  skip() {
    this.#playing?.abort();
  }
}

/** @param {LogEntry[]} entries */
export function speak(entries) {
  for (const { sentence } of entries.slice(-SPOKEN)) announce(sentence);
}

/** A player's own moves need no telling, but a fight does. @param {LogEntry[]} entries @param {string} viewer */
export const worthWatching = (entries, viewer) =>
  entries.some((entry) => BLOWS.includes(entry.event.kind) || (entry.event.side !== viewer && hasPlace(entry)));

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
