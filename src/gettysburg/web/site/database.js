/** The stored games: the chunks of one SQLite database, in IndexedDB. application/site/storage.py says what it must do. */

import { resultOf } from "../lib/indexed-db.js";

const CHUNKS = "chunks";
/** The key of the one entry that is no chunk. */
const STAMP = "stamp";

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  opens() {
    return this.#transact("readonly", async () => true).catch(() => false);
  }

  /** Whether a game was ever stored in it. */
  isWritten() {
    return this.#transact("readonly", stampOf).then(Boolean, () => false);
  }

  /** @param {string} knownStamp */
  read(knownStamp) {
    return this.#transact("readonly", async (store) => {
      const stamp = await stampOf(store);
      if (stamp === knownStamp) return undefined;
      /** @type {Uint8Array[]} */
      const chunks = await resultOf(store.getAll(chunksFrom(0)));
      const size = chunks[0]?.length ?? 0;
      const bytes = new Uint8Array(chunks.length * size);
      for (const [number, chunk] of chunks.entries()) bytes.set(chunk, number * size);
      return { stamp, bytes };
    });
  }

  /**
   * @param {string} oldStamp
   * @param {string} stamp
   * @param {[number, Uint8Array][]} chunks
   * @param {number} count
   */
  write(oldStamp, stamp, chunks, count) {
    return this.#transact("readwrite", async (store) => {
      if ((await stampOf(store)) !== oldStamp) return false;
      store.delete(chunksFrom(count));
      for (const [number, chunk] of chunks) store.put(chunk, number);
      store.put(stamp, STAMP);
      return true;
    });
  }

  /**
   * Safari drops the connections of a tab that has slept, so a failure is tried once more, on a new one.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<Result>} work
   */
  #transact(mode, work) {
    const attempt = async () => {
      this.#connection ??= await open(this.name);
      const transaction = this.#connection.transaction(CHUNKS, mode, { durability: "strict" });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      });
      const working = work(transaction.objectStore(CHUNKS));
      // Half of a write must not be committed.
      working.catch(() => transaction.error || transaction.abort());
      const [result] = await Promise.all([working, done]);
      return result;
    };
    return attempt().catch(() => {
      this.#connection?.close();
      this.#connection = undefined;
      return attempt().catch(throwPlain);
    });
  }
}

/**
 * Pyodide does not take every browser's error for one, Chromium's `QuotaExceededError` among them, and then waits for ever.
 * @param {Error} error
 * @returns {never}
 */
function throwPlain({ name, message }) {
  throw Object.assign(new Error(message), { name });
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
async function open(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(CHUNKS);
  return resultOf(opening);
}

/** @param {number} first */
const chunksFrom = (first) => IDBKeyRange.bound(first, Infinity);

/** @param {IDBObjectStore} store @returns {Promise<string>} */
const stampOf = async (store) => (await resultOf(store.get(STAMP))) ?? "";
