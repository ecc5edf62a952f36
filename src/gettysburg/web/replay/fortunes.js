// How the battle stood at the start of each action phase.

import { piecesOf } from "../board/pieces.js";

/** @import { Pieces } from "../board/types.js" */
/** @import { Frame, ScenarioData, View } from "../client/types.js" */
/** @typedef {{time: number, clock: View["clock"], union: number, confederate: number, taken: number}} Fortune */

/** A night takes this many hours of the chart's width. */
const NIGHT = 2;

/** Each day's place on the time axis, which counts hours from the first dawn. @param {ScenarioData} scenario */
export function daySpans({ days }) {
  let dawn = 0;
  return days.map(({ number, start, end }) => {
    const span = { number, start, dawn, dusk: dawn + end - start };
    dawn = span.dusk + NIGHT;
    return span;
  });
}

/** @param {Frame[]} frames with all revealed @param {ScenarioData} scenario @returns {Fortune[]} */
export function fortunes(frames, scenario) {
  const spans = daySpans(scenario);
  let latest = 0;
  return frames.map(({ view }) => {
    const { clock, phase, outcome } = view;
    const { start, dawn, dusk } = spans[clock.day - spans[0].number];
    const through = outcome ? 1 : phase.side === clock.first ? 0 : 0.5;
    const time = clock.night
      ? dusk + NIGHT * through
      : Math.min(dusk, dawn + clock.hour - start + clock.hours * through);
    latest = Math.max(latest, time);
    return { time: latest, clock, ...figuresOf(piecesOf(view)) };
  });
}

/** @param {Pieces} pieces with all revealed */
export function figuresOf({ blocks, objectives }) {
  const strength = (/** @type {string} */ side) =>
    blocks
      .filter((block) => block.side === side && block.place === "map")
      .reduce((sum, { face }) => sum + (face?.strength ?? 0), 0);
  return {
    union: strength("union"),
    confederate: strength("confederate"),
    taken: objectives.filter(({ control }) => control === "confederate").length,
  };
}
