/**
 * The editor's tabs, in order. Each is one module, which exports `createTab(draft, redraw)` and gives a `Tab`. If it
 * also exports `load`, that is awaited first, and what it gives is a third argument.
 */

const OF_AN_ARMY = ["commands", "corps", "tokens", "queues", "bands", "waves", "schedule"];

/** @type {import("./types.js").TabEntry[]} */
export const TABS = [
  {
    id: "board",
    module: "./board/tab.js",
    mends: ([key]) => ["board", "objectives", "battlefield"].includes(`${key}`),
  },
  {
    id: "armies",
    module: "./armies/tab.js",
    mends: ([key, inner]) => ["calendar", "victory"].includes(`${key}`) || OF_AN_ARMY.includes(`${inner}`),
  },
  {
    id: "rulebook",
    module: "./rulebook/tab.js",
    mends: ([key]) => ["readings", "numbers", "options"].includes(`${key}`),
  },
  {
    id: "position",
    module: "./position/tab.js",
    mends: ([key]) => ["start", "union", "confederate"].includes(`${key}`),
  },
  { id: "trial", module: "./trial/tab.js", mends: () => false },
];
