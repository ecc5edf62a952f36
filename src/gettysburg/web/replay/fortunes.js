// How the battle stood at the start of each action phase.

/** @import { Frame, ScenarioData, View } from "../lib/types.js" */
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
    return {
      time: latest,
      clock,
      union: strength(view, "union"),
      confederate: strength(view, "confederate"),
      taken: view.objectives.filter(({ control }) => control === "confederate").length,
    };
  });
}

/** @param {View} view @param {string} side */
const strength = (view, side) =>
  view.armies[side].blocks.reduce((sum, { place, face }) => sum + (place === "map" && face ? face.strength : 0), 0);
