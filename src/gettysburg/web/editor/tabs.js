/** The editor's tabs, in order. Each is one module, which exports `createTab(draft, redraw)` and gives a `Tab`. */

/** @type {import("./types.js").TabEntry[]} */
export const TABS = [
  {
    id: "board",
    module: "./board/tab.js",
    mends: ([key]) => ["board", "objectives", "battlefield"].includes(`${key}`),
  },
];
