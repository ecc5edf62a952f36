/** A scenario that is being edited: its document, as plain data, with undo and redo. */

/** @import { ScenarioDraft, Verdict } from "../types.js" */

const UNDO_STEPS = 500;

/** It sends "change" when the document changes, and "verdict" when the checker has answered. */
export class Draft extends EventTarget {
  /** Null until the checker has first answered. @type {Verdict | null} */
  verdict = null;
  /** @type {ScenarioDraft[]} */
  #past = [];
  /** @type {ScenarioDraft[]} */
  #future = [];
  /** @type {string | undefined} */
  #lastRun;
  #document;

  /** @param {ScenarioDraft} document */
  constructor(document) {
    super();
    this.#document = document;
  }

  /** Never changed in place. A part that a change leaves alone stays the same object, so `===` tells what is new. */
  get document() {
    return this.#document;
  }

  /** Those of the latest verdict, which may be a moment behind the document. */
  get faults() {
    return this.verdict?.faults ?? [];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {(document: ScenarioDraft) => unknown} edit Changes a copy in place.
   * @param {string} [run] Changes that follow one another under one name, such as the letters of a word, undo as one.
   */
  change(edit, run) {
    const copy = copyOf(this.#document);
    edit(copy);
    this.replace(copy, run);
  }

  /** @param {ScenarioDraft} document @param {string} [run] */
  replace(document, run) {
    const next = sharing(this.#document, document);
    if (next === this.#document) return;
    if (!run || run !== this.#lastRun) this.#past = [...this.#past.slice(1 - UNDO_STEPS), this.#document];
    this.#future = [];
    this.#show(next, run);
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** @param {ScenarioDraft[]} from @param {ScenarioDraft[]} to */
  #step(from, to) {
    const document = from.pop();
    if (!document) return;
    to.push(this.#document);
    this.#show(document);
  }

  /** @param {ScenarioDraft} document @param {string} [run] */
  #show(document, run) {
    [this.#document, this.#lastRun] = [document, run];
    this.dispatchEvent(new Event("change"));
  }
}

/** `structuredClone` would also copy the picture's text. @template Value @param {Value} value @returns {Value} */
function copyOf(value) {
  if (typeof value !== "object" || value === null) return value;
  /** @type {any} */
  const copy = Array.isArray(value) ? [] : {};
  for (const [key, each] of Object.entries(value)) copy[key] = copyOf(each);
  return copy;
}

/** The new value, made of the old one's parts wherever they are equal. Keys that are undefined go. @type {(old: any, now: any) => any} */
function sharing(old, now) {
  if (typeof now !== "object" || now === null || now === old) return now;
  const alike = typeof old === "object" && old !== null && Array.isArray(old) === Array.isArray(now);
  const entries = Object.entries(now)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, sharing(alike ? old[key] : undefined, value)]);
  if (alike && entries.length === Object.keys(old).length && entries.every(([key, value]) => old[key] === value)) {
    return old;
  }
  return Array.isArray(now) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
