/** The notes on one game. Each change is stored shortly after it is made, and tried again until it is. */

import { failedWith, messageOf } from "../../client/api.js";
import { askGame } from "../../client/games.js";

/** @import { Note, Notebook as Stored } from "../../client/types.js" */

const PAUSE_MS = 500;
const RETRY_MS = 5000;

/** By game, those with changes that are not stored yet. They outlast their screen. @type {Map<string, Notebook>} */
const behind = new Map();

addEventListener("beforeunload", (event) => behind.size && event.preventDefault());
// A phone may never wake a page that is put away.
addEventListener("visibilitychange", () => {
  for (const notebook of behind.values()) notebook.storeAfter(0);
});

export class Notebook {
  /** Why the latest changes are not stored, if they have failed to be. */
  problem = "";
  /** Called when that, or whether all is stored, has changed. */
  onStatus = () => {};
  /** @type {Map<number, Note>} */
  #own;
  /** @type {Set<number>} */
  #changed = new Set();
  #storing = Promise.resolve();
  #timer = 0;

  /** @param {string} id */
  static async open(id) {
    return behind.get(id) ?? new Notebook(id, await askGame("GET", id, "notes"));
  }

  /** @param {string} id @param {Stored} stored */
  constructor(id, { own, ...rest }) {
    this.id = id;
    this.about = rest;
    this.writable = own !== null;
    this.#own = new Map(own?.map((note) => [note.phase, note]));
  }

  get isStored() {
    return !this.#changed.size;
  }

  /** @param {number} phase @returns {Note} */
  own(phase) {
    return this.#own.get(phase) ?? { phase, text: "", marked: false, drawings: [] };
  }

  /** What others have shared on a phase. @param {number} phase */
  others(phase) {
    return this.about.others.flatMap(({ author, notes }) =>
      notes.filter((note) => note.phase === phase).map((note) => ({ author, ...note })),
    );
  }

  /** The phases that anyone has noted, in order. */
  get noted() {
    const notes = [...this.#own.values(), ...this.about.others.flatMap(({ notes }) => notes)];
    const phases = notes.filter(({ text, marked, drawings }) => text.trim() || marked || drawings.length);
    return [...new Set(phases.map(({ phase }) => phase))].sort((a, b) => a - b);
  }

  /** @param {number} phase @param {Partial<Note>} change */
  change(phase, change) {
    this.#own.set(phase, { ...this.own(phase), ...change });
    this.#changed.add(phase);
    behind.set(this.id, this);
    this.storeAfter(PAUSE_MS);
  }

  /** @param {boolean} shared */
  async share(shared) {
    await askGame("POST", this.id, "sharing", { shared });
    this.about.shared = shared;
  }

  /** @param {number} milliseconds */
  storeAfter(milliseconds) {
    clearTimeout(this.#timer);
    // The failure is shown as `problem`.
    this.#timer = setTimeout(() => this.store().catch(() => {}), milliseconds);
  }

  /** One request goes at a time, so that an older text never lands after a newer one. */
  store() {
    clearTimeout(this.#timer);
    this.#storing = this.#storing.catch(() => {}).then(() => this.#send());
    return this.#storing;
  }

  async #send() {
    try {
      for (const phase of this.#changed) {
        const note = this.own(phase);
        await askGame("POST", this.id, "notes", { ...note, text: note.text.replace(/\p{Cs}/gu, "") });
        this.#changed.delete(phase);
        if (note !== this.own(phase)) this.#changed.add(phase);
      }
      this.problem = "";
      if (behind.get(this.id) === this) behind.delete(this.id);
    } catch (error) {
      this.problem = messageOf(error);
      if (failedWith(error, "unknown-game")) behind.delete(this.id);
      else this.storeAfter(RETRY_MS);
      throw error;
    } finally {
      this.onStatus();
    }
  }
}
