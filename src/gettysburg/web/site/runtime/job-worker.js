/** The worker for heavy jobs, such as the computer's thinking. */

import { exchange } from "./calls.js";
import { startPython } from "./python.js";

/** @type {any} */
let pyodide;

exchange(globalThis, {
  /** @param {import("./python.js").Runtime} runtime */
  async start(runtime) {
    pyodide = await startPython(runtime);
    pyodide.runPython(`
      import gettysburg.bots
      from gettysburg.application.site.jobs import perform
      from pyodide.ffi import to_js

      def run(order):
          return to_js(perform(order.to_bytes()))
    `);
  },
  /** @param {Uint8Array} order */
  run: (order) => pyodide.globals.get("run")(order),
});
