// The report of an attack, whose events pass too fast to read.

/** @import { LogEntry } from "../../client/types.js" */

/** Each of these opens a paragraph. */
const BLOWS = ["bombarded", "defence-fired", "close-combat"];
const EFFECTS = ["column-hit", "column-destroyed", "attack-won", "attack-failed"];
const LOSSES = ["reduced", "eliminated"];

/**
 * Each attack that has come on since a point of the log, whole, from its first shot.
 * @param {LogEntry[]} log @param {number} since @returns {string[]} paragraphs
 */
export function attackReports(log, since) {
  const kinds = log.map(({ event }) => event.kind);
  const first = kinds.findIndex((kind, index) => index >= since && [...BLOWS, ...EFFECTS].includes(kind));
  if (first < 0) return [];
  /** @type {string[][]} */
  const paragraphs = [];
  let fighting = false;
  for (const { event, sentence } of log.slice(Math.max(0, kinds.lastIndexOf("attack-declared", first)))) {
    if (BLOWS.includes(event.kind) || !paragraphs.length) paragraphs.push([]);
    if (BLOWS.includes(event.kind)) fighting = true;
    // A loss in a later withdrawal is no part of it.
    if (event.kind === "still-adjacent" || event.kind === "trapped") fighting = false;
    if ([...BLOWS, ...EFFECTS].includes(event.kind) || (fighting && LOSSES.includes(event.kind)))
      paragraphs[paragraphs.length - 1].push(sentence);
  }
  return paragraphs.map((sentences) => sentences.join(" ")).filter(Boolean);
}
