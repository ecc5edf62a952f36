/** This browser's games, kept fresh. The server lists first those by link that wait for the player. */

import { failedWith } from "../../client/api.js";
import { isForgotten, keep } from "../../client/keyring.js";
import { listGames } from "../../client/seats.js";
import { drop, recall, remember } from "../../lib/storage.js";
import { notifyOfTurn } from "../../online/notifications.js";
import { stopwatch } from "../../online/time.js";

/** @import { Summary } from "../../client/types.js" */

const REFRESH_MS = 20_000;
const TICK_MS = 1000;
const HAS_GAMES = "gettysburg.has-games";

/** What the list is likely to say, known before it comes. */
export const hasGames = () => recall(HAS_GAMES) !== null;
/** @param {boolean} some */
export const noteGames = (some) => (some ? remember(HAS_GAMES, "true") : drop(HAS_GAMES));

/** @param {Summary} game */
export const waitsForPlayer = ({ kind, your_turn }) => kind === "online" && your_turn;

export class GameList {
  /** @type {Summary[]} */
  games = [];
  more = false;
  /** It holds at least this many games, if there are so many, and all that wait for the player. */
  wanted = 1;
  /** The seconds since the clocks were read. */
  elapsed = stopwatch();
  #requests = 0;
  #onChange;
  #signal;

  /** @param {() => void} onChange @param {AbortSignal} signal Ends the refreshing. */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    this.#signal = signal;
    const timers = [
      setInterval(() => this.refreshQuietly(), REFRESH_MS),
      setInterval(() => this.games.some(({ clocks }) => clocks?.running) && onChange(), TICK_MS),
    ];
    signal.addEventListener("abort", () => timers.map(clearInterval));
    document.addEventListener("visibilitychange", () => document.hidden || this.refreshQuietly(), { signal });
  }

  async refresh() {
    const request = ++this.#requests;
    const { games, more } = await fetchGames(this.wanted);
    if (this.#signal.aborted || request !== this.#requests) return;
    const theirs = new Set(this.games.filter(({ your_turn }) => !your_turn).map(({ id }) => id));
    Object.assign(this, { games, more, elapsed: stopwatch() });
    noteGames(games.length > 0);
    this.#onChange();
    for (const { id, title } of games.filter(waitsForPlayer)) if (theirs.has(id)) await notifyOfTurn(id, title);
  }

  async refreshQuietly() {
    try {
      await this.refresh();
    } catch (error) {
      if (!failedWith(error, "unreachable")) throw error;
    }
  }
}

/** @param {number} wanted */
async function fetchGames(wanted) {
  /** @type {Summary[]} */
  const games = [];
  for (let offset = 0; ; ) {
    const { games: page, more } = await listGames({ offset });
    for (const game of page.filter(({ id }) => !isForgotten(id))) {
      // A rematch that the opponent started opens with the secret of the game before it.
      keep(game);
      games.push(game);
    }
    offset += page.length;
    if (!more || (games.length >= wanted && !page.every(waitsForPlayer))) return { games, more };
  }
}
