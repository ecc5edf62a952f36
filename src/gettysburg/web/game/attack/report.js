// The report of an attack, whose events pass too fast to read.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { LogEntry } from "../../client/types.js" */
/** @typedef {{ verdicts: string[], details: string[] }} Report Who won each combat, and then a paragraph for each blow. */

export const BLOWS = ["bombarded", "defence-fired", "close-combat"];
const VERDICTS = ["column-destroyed", "attack-won", "attack-failed"];
const FIGHTING = [...BLOWS, ...VERDICTS, "column-hit"];
const LOSSES = ["reduced", "eliminated"];

/**
 * Each attack that has come on since a point of the log, whole, from its first shot.
 * @param {LogEntry[]} log @param {number} since @returns {Report | null}
 */
export function attackReport(log, since) {
  const first = log.findIndex(({ event }, index) => index >= since && FIGHTING.includes(event.kind));
  if (first < 0) return null;
  /** @type {Report} */
  const { verdicts, details } = { verdicts: [], details: [] };
  let fighting = false;
  for (const { event, sentence } of log.slice(Math.max(0, lastBefore(log, first, "attack-declared")))) {
    if (BLOWS.includes(event.kind)) fighting = true;
    // A loss in a later withdrawal is no part of it.
    if (event.kind === "still-adjacent" || event.kind === "trapped") fighting = false;
    if (VERDICTS.includes(event.kind)) verdicts.push(sentence);
    else if (BLOWS.includes(event.kind)) details.push(sentence);
    else if (fighting && [...FIGHTING, ...LOSSES].includes(event.kind)) details[details.length - 1] += ` ${sentence}`;
  }
  return { verdicts, details };
}

/** The same, of the latest phase that had a fight: a spectator never answers, and so never clears it. @param {LogEntry[]} log @param {number} since */
export function latestReport(log, since) {
  const last = log.findLastIndex(({ event }) => FIGHTING.includes(event.kind));
  return attackReport(log, Math.max(since, lastBefore(log, last, "phase-began")));
}

/** @param {LogEntry[]} log @param {number} end @param {string} kind */
const lastBefore = (log, end, kind) => log.findLastIndex(({ event }, index) => index < end && event.kind === kind);

/** @param {Report} report */
export const reportParagraphs = ({ verdicts, details }) => [
  verdicts.map((verdict) => h("p", {}, h("strong", {}, verdict))),
  details.map((detail) => h("p", {}, detail)),
];

/** @param {Report | null} report */
export const drawReport = (report) =>
  report &&
  h(
    "div",
    { class: "game-report", tabindex: 0, role: "group", "aria-label": t("play.report") },
    reportParagraphs(report),
  );
