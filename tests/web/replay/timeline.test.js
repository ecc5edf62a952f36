import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { Timeline } = await load("replay/timeline.js");

const entry = (kind, positions = [], more = {}) => ({ event: { kind, ...more }, places: { positions, areas: [] } });
const turn = (hour) => entry("turn-began", [], { day: 1, hour });
const frame = (hour, ...log) => ({ view: { clock: { day: 1, hour } }, log });
const scenario = { names: { days: { 1: "1 July" } } };
const timeline = new Timeline([
  frame(7, turn(7), entry("marched", [1]), entry("ordered")),
  frame(7, entry("marched", [2]), turn(9), entry("marched", [3])),
  frame(10),
]);

test("a step goes to the next thing on the map, a turn to the next turn, and both stop at the ends", () => {
  assert.deepEqual(
    [0, 2, 6].map((step) => timeline.after(timeline.moves, step)),
    [2, 4, 6],
  );
  assert.deepEqual(
    [6, 5, 1].map((step) => timeline.before(timeline.turns, step)),
    [5, 1, 0],
  );
});

test("a position is its phase's view and the entries since", () => {
  assert.deepEqual(timeline.positionAt(4), { view: timeline.frames[1].view, since: [entry("marched", [2])] });
});

test("once a turn has begun, a note belongs to its first phase", () => {
  assert.deepEqual(
    [0, 3, 4, 5, 6].map((step) => timeline.phaseAt(step)),
    [0, 1, 1, 2, 2],
  );
});

test("the log and the hour are those of the turn that the step is in", () => {
  assert.deepEqual(
    [4, 5].map((step) => timeline.turnAt(step)),
    [
      { start: 0, end: 4 },
      { start: 4, end: 6 },
    ],
  );
  const hours = [4, 5, 6].map((step) => timeline.momentAt(step, scenario));
  assert.deepEqual(hours, ["1 July, 7:00", "1 July, 9:00", "1 July, 10:00"]);
});
