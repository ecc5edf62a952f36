/** The board's tools, in the order of the work. Their words are `editor.tool.NAME` and `editor.tool.NAME.help`. */

import { entriesTool } from "./entries.js";
import { fireTool } from "./fire.js";
import { drawTool, eraseTool, moveTool } from "./lines.js";
import { markersTool } from "./markers.js";
import { namesTool } from "./names.js";
import { pictureTool } from "./picture.js";
import { obstructionTool, ridgeTool } from "./terrain.js";

/** @import { Tool, Workbench } from "../types.js" */

/** @type {Record<string, { create(bench: Workbench): Tool, icon: string }>} */
export const TOOLS = {
  picture: { create: pictureTool, icon: "M2 4h16v12H2zM2 14l5-5 4 4 2-2 5 4M14 7.5h0" },
  draw: { create: drawTool, icon: "M3 16 5 5l9-2 3 9-5 5M3 16h.1M12 17h.1" },
  move: { create: moveTool, icon: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2" },
  erase: { create: eraseTool, icon: "M7 17 3 13 12 3l6 6-8 8zM7 9l6 5M7 17h10" },
  ridge: { create: ridgeTool, icon: "M1 14h18M2 14a4 5 0 0 1 8 0 4 5 0 0 1 8 0" },
  obstruction: { create: obstructionTool, icon: "M10 18v-4M4 14 10 2l6 12z" },
  names: { create: namesTool, icon: "M4 17 10 3l6 14M6 12h8" },
  fire: { create: fireTool, icon: "M6 17h8M10 17V4M10 17 3 6M10 17l7-11" },
  entries: { create: entriesTool, icon: "M2 17c8 0 4-11 15-11M14 3l3 3-3 3" },
  markers: { create: markersTool, icon: "m10 2 2.4 5.5 5.6.5-4.3 3.9 1.3 5.6-5-3-5 3 1.3-5.6L2 8l5.6-.5z" },
};

/** The one that mends a fault. @param {(string | number)[]} path */
export function toolFor(path) {
  if (path[0] !== "board") return "markers";
  if (path[1] === "entries" || path.length === 1) return "entries";
  if (path[1] === "picture") return "picture";
  if (path.includes("extended")) return "fire";
  if (path.includes("ridge")) return "ridge";
  return path.includes("ring") || path.length === 2 || path[1] === "vertices" ? "draw" : "names";
}
