// How far a watched game may go. The server plays up to a barrier at a time, and the map shows that move by move.

import { hasPlace } from "../game/panels/lines.js";

/** @import { LogEntry } from "../client/types.js" */

export class Pacer {
  running = false;
  /** One move was asked for, and has yet to be shown. */
  #owed = false;
  /** What has been shown once is shown again without a stop. */
  #shown = 0;
  #release = () => {};

  /** Whether the watcher is waiting for a move. */
  get wantsMore() {
    return this.running || this.#owed;
  }

  /** @param {"run" | "step" | "pause"} wish */
  set(wish) {
    this.running = wish === "run";
    this.#owed = wish === "step";
    if (this.wantsMore) this.#release();
  }

  /** Waits until an entry may be shown, or the showing is given up. @param {LogEntry} entry @param {AbortSignal} signal */
  async allow(entry, signal) {
    if (!hasPlace(entry) || entry.index < this.#shown) return;
    if (!this.wantsMore) {
      await new Promise((resolve) => {
        this.#release = () => resolve(null);
        signal.addEventListener("abort", resolve, { once: true });
      });
    }
    this.#owed = false;
  }

  /** @param {number} length of the log that the map has caught up with */
  caughtUp(length) {
    this.#shown = length;
  }
}
