/** The user's own scenarios, in IndexedDB. Each is a draft, finished or not, and says its own format. */

import { resultOf } from "../../lib/indexed-db.js";

/** @import { ScenarioDraft } from "../types.js" */

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} stamp Each write has a new one, by which a tab knows that another has written.
 * @property {number} updated Seconds since 1970.
 * @property {ScenarioDraft} document
 */

const DATABASE = "gettysburg.scenarios";
const DRAFTS = "drafts";
/** They are kept apart, so that a click does not write a megabyte. */
const PICTURES = "pictures";

export const newId = () => [...crypto.getRandomValues(new Uint32Array(2))].map((each) => each.toString(36)).join("");

/** The latest first, and with empty pictures. @returns {Promise<Kept[]>} */
export async function listScenarios() {
  const all = await transact("readonly", (drafts) => resultOf(drafts.getAll()));
  return all.sort((a, b) => b.updated - a.updated);
}

/** @param {string} id @returns {Promise<Kept | undefined>} */
export function readScenario(id) {
  return transact("readonly", async (drafts, pictures) => {
    const [kept, jpeg] = await Promise.all([resultOf(drafts.get(id)), resultOf(pictures.get(id))]);
    return kept && { ...kept, document: withJpeg(kept.document, jpeg) };
  });
}

/**
 * Gives null, and writes nothing, if another tab has written since.
 * @param {string} id
 * @param {ScenarioDraft} document
 * @param {Kept} [before] What was last read or written here.
 * @returns {Promise<Kept | null>}
 */
export function writeScenario(id, document, before) {
  return transact("readwrite", async (drafts, pictures) => {
    const stored = await resultOf(drafts.get(id));
    if (stored && stored.stamp !== before?.stamp) return null;
    const kept = { id, stamp: newId(), updated: Date.now() / 1000, document };
    const jpeg = document.board.picture?.jpeg ?? "";
    drafts.put({ ...kept, document: withJpeg(document, "") }, id);
    if (!stored || jpeg !== (before?.document.board.picture?.jpeg ?? "")) pictures.put(jpeg, id);
    return kept;
  });
}

/** @param {string} id */
export function deleteScenario(id) {
  return transact("readwrite", async (drafts, pictures) => {
    for (const store of [drafts, pictures]) store.delete(id);
  });
}

/** @param {ScenarioDraft} document @param {string} jpeg @returns {ScenarioDraft} */
function withJpeg(document, jpeg) {
  const { board } = document;
  return board.picture ? { ...document, board: { ...board, picture: { ...board.picture, jpeg } } } : document;
}

/**
 * Each has a connection of its own, since Safari drops those of a tab that has slept.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(drafts: IDBObjectStore, pictures: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => [DRAFTS, PICTURES].map((name) => opening.result.createObjectStore(name));
  const connection = await resultOf(opening);
  const transaction = connection.transaction([DRAFTS, PICTURES], mode);
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore(DRAFTS), transaction.objectStore(PICTURES));
  const [result] = await Promise.all([working, done]).finally(() => connection.close());
  return result;
}
