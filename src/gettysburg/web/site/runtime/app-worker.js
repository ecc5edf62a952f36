/** The worker that answers the page's requests. */

import { Database } from "../database.js";
import { exchange } from "./calls.js";
import { startPython } from "./python.js";

/** @type {(...request: unknown[]) => any} */
let answerInPython;

/** Stands in where the browser keeps nothing at all, so that a game can still be played. */
const NOWHERE = { read: async () => undefined, write: async () => true };

const page = exchange(globalThis, {
  /**
   * @param {import("./python.js").Runtime} runtime
   * @param {string} name The database's.
   * @returns {Promise<boolean>} Whether games are kept.
   */
  async start(runtime, name) {
    const database = new Database(name);
    const [pyodide, keeps] = await Promise.all([startPython(runtime), database.opens()]);
    answerInPython = pyodide.pyimport("gettysburg.application.site.bridge").connect(
      keeps ? database : NOWHERE,
      (/** @type {Uint8Array} */ order) => page("runJob", order),
      (/** @type {string} */ news) => void page("tell", news),
    );
    return keeps;
  },
  answer: (...request) => answerInPython(...request),
});
