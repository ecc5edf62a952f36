/** A command's line in the schedule, and its share of the bands, the queues and the waves, which must all agree. */

/** @import { ForceDraft, ScenarioDraft, SideName } from "../../client/types.js" */

/** @param {ScenarioDraft} document @param {SideName} side */
export const entriesOf = (document, side) =>
  Object.entries(document.board.entries).flatMap(([id, entry]) => (entry.side === side ? [{ id, ...entry }] : []));

/**
 * It comes after the others if there is time. With no entry or no free hour nothing is done, and the checker says so.
 * @param {ScenarioDraft} document @param {SideName} side @param {string} command
 */
export function bringOn(document, side, command) {
  const force = document[side];
  const { schedule = [], bands = [], queues = {} } = force;
  const [entry] = entriesOf(document, side);
  const clock = (/** @type {{ day?: number, hour?: number }} */ { day = 0, hour = 0 }) => day * 24 + hour;
  const free = document.calendar.days
    .flatMap(({ day, start, end }) => Array.from({ length: end - start }, (_, index) => ({ day, hour: start + index })))
    .filter((time) => clock(time) >= clock(document.start ?? {}) && !schedule.map(clock).includes(clock(time)))
    .filter((time) => {
      const band = bandAt(force, time);
      return !band || band.count < band.end - band.start;
    });
  const time = free.find((each) => schedule.every((line) => clock(line) < clock(each))) ?? free.at(-1);
  if (!entry || !time) return;
  const band = bandAt(force, time);
  // Bands or queues that are left out follow from the schedule.
  if (band) band.count += 1;
  else if (bands.length) bands.push({ day: time.day, start: time.hour, end: time.hour + 1, count: 1 });
  const queue = queues[entry.id] ?? 0;
  if (Object.keys(queues).length) queues[entry.id] = Array.isArray(queue) ? [...queue, command] : queue + 1;
  force.schedule = [...schedule, { ...time, command, entry: entry.id }];
}

/** @param {ForceDraft} force @param {string} command */
export function dropArrival(force, command) {
  const line = force.schedule?.find((each) => each.command === command);
  const { bands = [], queues = {} } = force;
  const isQueued = Object.values(queues).flat().includes(command);
  renameArrivals(force, (id) => (id === command ? undefined : id));
  if (!line) return;
  const band = [bandAt(force, line), ...bands.toReversed()].find((each) => each?.count);
  if (band) band.count -= 1;
  force.bands &&= bands.filter(({ count }) => count);
  const counts = force.queues ?? {};
  const entry = [line.entry, ...Object.keys(counts)].find((id) => typeof counts[id] === "number" && counts[id] > 0);
  if (entry && !isQueued) counts[entry] = Number(counts[entry]) - 1;
}

/** @param {ForceDraft} force @param {(command: string) => string | undefined} rename No id drops it. */
export function renameArrivals(force, rename) {
  const renamed = (/** @type {string[]} */ ids) => ids.flatMap((id) => rename(id) ?? []);
  force.schedule &&= force.schedule.flatMap((line) => renamed([line.command]).map((command) => ({ ...line, command })));
  force.waves &&= force.waves.map(renamed).filter((wave) => wave.length);
  force.queues &&= Object.fromEntries(
    Object.entries(force.queues).map(([entry, queue]) => [entry, Array.isArray(queue) ? renamed(queue) : queue]),
  );
}

/** Queues that name their commands start as the schedule has them. @param {ForceDraft} force @param {boolean | undefined} dealt */
export function setDealt(force, dealt) {
  const { queues = {}, schedule = [] } = force;
  const sizes = Object.entries(queues).map(([entry, queue]) => [entry, Array.isArray(queue) ? queue.length : queue]);
  force.queues = dealt ? {} : Object.fromEntries(sizes);
  if (dealt) for (const { entry, command } of schedule) queueAt(force, entry, command);
}

/** It goes last, and leaves any other queue. @param {ForceDraft} force @param {string} entry @param {string} command */
export function queueAt(force, entry, command) {
  const without = (/** @type {unknown} */ queue) => (Array.isArray(queue) ? queue.filter((id) => id !== command) : []);
  const queues = Object.fromEntries(Object.entries(force.queues ?? {}).map(([id, queue]) => [id, without(queue)]));
  force.queues = { ...queues, [entry]: [...without(queues[entry]), command] };
}

/** From 0. A command that no wave names comes with the last. @param {ForceDraft} force @param {string} command */
export function waveOf({ waves = [] }, command) {
  const wave = waves.findIndex((each) => each.includes(command));
  return wave < 0 ? Math.max(0, waves.length - 1) : wave;
}

/** @param {ForceDraft} force @param {string[]} coming @param {string} command @param {number} wave May be a new last one. */
export function setWave(force, coming, command, wave) {
  const all = [...new Set([...(force.waves ?? []).flat(), ...coming])];
  const numbers = all.map((each) => (each === command ? wave : waveOf(force, each)));
  const used = [...new Set(numbers)].sort((a, b) => a - b);
  force.waves = used.map((number) => all.filter((_, index) => numbers[index] === number));
}

/** @param {ForceDraft} force @param {{ day: number, hour: number }} time */
const bandAt = ({ bands = [] }, { day, hour }) =>
  bands.find((band) => band.day === day && band.start <= hour && hour < band.end);
