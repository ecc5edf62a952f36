import { applyEvent, piecesOf } from "../board/pieces.js";
import { t } from "../lib/i18n.js";

/** @import { Frame, GameEvent, ScenarioData } from "../client/types.js" */

const OPENINGS = ["turn-began", "night-fell", "phase-began"];

/** A finished game as one run of log entries. A *step* is how many of them have happened. */
export class Timeline {
  /** @param {Frame[]} frames */
  constructor(frames) {
    this.frames = frames;
    this.entries = frames.flatMap(({ log }) => log);
    this.length = this.entries.length;
    let count = 0;
    /** The step at which each frame's view holds. */
    this.frameSteps = frames.map(({ log }) => {
      count += log.length;
      return count - log.length;
    });
    const stepsAfter = (/** @type {(entry: Frame["log"][number]) => unknown} */ test) =>
      this.entries.flatMap((entry, index) => (test(entry) ? [index + 1] : []));
    /** The steps at which something has just happened on the map. */
    this.moves = stepsAfter(({ places }) => places.positions.length + places.areas.length);
    /** The steps at which a turn has just begun. */
    this.turns = stepsAfter(({ event }) => event.kind === "turn-began" || event.kind === "night-fell");
  }

  /** @param {number[]} stops @param {number} step */
  after(stops, step) {
    return stops.find((stop) => stop > step) ?? this.length;
  }

  /** @param {number[]} stops @param {number} step */
  before(stops, step) {
    return stops.findLast((stop) => stop < step) ?? 0;
  }

  /** @param {number} step */
  frameAt(step) {
    return this.frameSteps.findLastIndex((start) => start <= step);
  }

  /** The phase that a reader takes a step to be in. A frame's last entries open the next one. @param {number} step */
  phaseAt(step) {
    const opened = this.positionAt(step).since.some(({ event }) => OPENINGS.includes(event.kind));
    return Math.min(this.frameAt(step) + Number(opened), this.frames.length - 1);
  }

  /** The latest view at a step, and the entries since. @param {number} step */
  positionAt(step) {
    const frame = this.frameAt(step);
    return { view: this.frames[frame].view, since: this.entries.slice(this.frameSteps[frame], step) };
  }

  /** @param {number} step */
  piecesAt(step) {
    const { view, since } = this.positionAt(step);
    return since.map(({ event }) => event).reduce(applyEvent, piecesOf(view));
  }

  /** The entries of the turn that a step is in, as a range of indexes. @param {number} step */
  turnAt(step) {
    const next = this.turns.find((turn) => turn > step);
    return { start: Math.max(0, this.before(this.turns, step + 1) - 1), end: next ? next - 1 : this.length };
  }

  /** @param {number} step @param {ScenarioData} scenario */
  momentAt(step, scenario) {
    if (step === this.length) return moment(this.frames[this.frames.length - 1].view.clock, scenario);
    const opening = /** @type {GameEvent | undefined} */ (this.entries[this.before(this.turns, step + 1) - 1]?.event);
    if (opening?.kind === "night-fell") return moment({ ...opening, hour: 0, night: true }, scenario);
    return moment(opening?.kind === "turn-began" ? opening : this.frames[0].view.clock, scenario);
  }
}

/** @param {{day: number, hour: number, night?: boolean}} clock @param {ScenarioData} scenario */
export function moment({ day, hour, night }, { names }) {
  const slots = { day: names.days[day], hour };
  return night ? t("time.night", slots) : t("time.moment", slots);
}
