/** Games between two bots, one after another. The page asks for each slice of one, so to stop it only has to stop asking. */

import { ApiError, messageOf, post } from "../../client/api.js";
import { tomlOf, withoutPicture } from "../draft/file.js";

/** @import { Fight, TrialProgress, TrialResult } from "../../client/types.js" */
/** @import { ScenarioDraft } from "../types.js" */

export class Trial {
  /** @type {TrialResult[]} */
  results = [];
  /** Of the game that is being played. */
  progress = 0;
  /** Why it broke off. */
  failure = "";
  onChange = () => {};
  #stopping = new AbortController();

  /** @param {ScenarioDraft} document @param {string} bot @param {number} games */
  constructor(document, bot, games) {
    this.document = document;
    this.bot = bot;
    this.games = games;
  }

  get isRunning() {
    return !this.#stopping.signal.aborted;
  }

  stop() {
    this.#stopping.abort();
    this.onChange();
  }

  async run() {
    const file = tomlOf(withoutPicture(this.document));
    try {
      while (this.isRunning && this.results.length < this.games) await this.#play(file);
    } catch (error) {
      const details = error instanceof ApiError ? error.details : [];
      if (this.isRunning) this.failure = [messageOf(error), ...details].join(" ");
    }
    this.stop();
  }

  /** @param {string} file */
  async #play(file) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {string[]} */
    const actions = [];
    const game = { file, bot: this.bot, seed, actions };
    for (let over = false; !over; ) {
      /** @type {TrialProgress} */
      const slice = await post("api/editor/trial", game, { signal: this.#stopping.signal });
      if (!this.isRunning) return;
      actions.push(...slice.actions);
      if (slice.result) this.results.push(slice.result);
      over = Boolean(slice.result);
      this.progress = over ? 0 : slice.progress;
      this.onChange();
    }
  }
}

/** Those of all the games together, the most fought over first. @param {TrialResult[]} results */
export function fightsIn(results) {
  /** @type {Map<number, Fight>} */
  const fights = new Map();
  for (const fight of results.flatMap((result) => result.fights)) {
    fights.set(fight.position, { ...fight, columns: fight.columns + (fights.get(fight.position)?.columns ?? 0) });
  }
  return [...fights.values()].sort((a, b) => b.columns - a.columns);
}
