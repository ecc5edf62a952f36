// The log's lines. Each event has its own, but the marches that one command makes together share one.

import { t } from "../../lib/i18n.js";
import { distinct } from "../actions.js";

/** @import { Places } from "../../board/types.js" */
/** @import { LogEntry } from "../../client/types.js" */

/** @typedef {{ entries: LogEntry[], sentence: string, places: Required<Places> }} Line */

/** @param {LogEntry} entry */
export const hasPlace = ({ places }) => places.positions.length + places.areas.length > 0;

/** @param {LogEntry[]} entries @returns {Line[]} */
export function linesOf(entries) {
  /** @type {LogEntry[][]} */
  const lines = [];
  /** The lines of the present run of marches, by who marches. @type {Map<string, LogEntry[]>} */
  const open = new Map();
  for (const entry of entries) {
    const { march } = entry;
    if (!march && entry.event.kind !== "turned-about") open.clear();
    const shared = march && open.get(march.who);
    if (shared) shared.push(entry);
    else lines.push([entry]);
    if (march && !shared) open.set(march.who, lines[lines.length - 1]);
  }
  return lines.map((each) => ({
    entries: each,
    sentence: each.length > 1 ? together(each.flatMap(({ march }) => march ?? [])) : each[0].sentence,
    places: {
      positions: distinct(each.flatMap(({ places }) => places.positions)),
      areas: distinct(each.flatMap(({ places }) => places.areas)),
    },
  }));
}

/** @param {NonNullable<LogEntry["march"]>[]} marches */
function together(marches) {
  const ends = distinct(marches.map(({ end }) => end));
  const parts = ends.map((end) => {
    const names = marches.filter((march) => march.end === end).map(({ block }) => block);
    const last = names[names.length - 1];
    if (!last) return t("play.marched.hidden", { count: names.length, end });
    const blocks = names.length > 1 ? t("list.and", { first: names.slice(0, -1).join(", "), last }) : last;
    return t("play.marched.part", { blocks, end });
  });
  return t("play.marched", { who: marches[0].who, parts: parts.join("; ") });
}
