/** The moment at which a draft starts. */

import { SIDES } from "../../lib/sides.js";

/** @import { ScenarioDraft, StartDraft } from "../../client/types.js" */

/** With all that the file leaves unsaid. @param {Pick<ScenarioDraft, "calendar" | "start">} document */
export function momentOf({ calendar: { days }, start = {} }) {
  const day = days.find((each) => each.day === start.day) ?? days[0] ?? { day: 1, start: 0, end: 24 };
  const hour = start.hour ?? day.start;
  // The last day has no night.
  const latest = day === days.at(-1) ? day.end - 1 : day.end;
  return { ...start, day: day.day, hour, dawn: day.start, dusk: day.end, latest, night: hour === day.end };
}

/** What the new moment cannot have is dropped. @param {ScenarioDraft} document @param {StartDraft} change */
export function setMoment(document, change) {
  const start = { ...document.start, ...change };
  const { day, hour, dawn, dusk, latest } = momentOf({ ...document, start });
  start.day = day;
  start.hour = Math.min(Math.max(hour, dawn), latest);
  const night = start.hour === dusk;
  if (!start.phase) Object.assign(start, { step: undefined, mandatory_withdrawal: undefined });
  if (!start.phase || night) Object.assign(start, { hours: undefined, short: undefined });
  if (start.hours) start.hours = Math.min(start.hours, dusk - start.hour);
  if (start.step === "draw" && !night) start.step = undefined;
  document.start = start;
  // What arrived in the old turn has simply arrived.
  for (const force of SIDES.map((side) => document[side])) {
    if (force.just_arrived) force.received = (force.received ?? 0) + force.just_arrived.length;
    force.just_arrived = undefined;
    for (const waiting of force.waiting ?? []) waiting.hour = undefined;
  }
}
