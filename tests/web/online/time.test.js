import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { runningClock, secondsLeft, timeLeft } = await load("online/time.js");

const clocks = { control: { days: 3 }, left: { union: 3 * 86_400, confederate: 90 }, running: "union" };
const players = { union: { name: "Meade" }, confederate: { name: "Lee" } };

test("only the running clock loses time, and never below nothing", () => {
  assert.equal(secondsLeft(clocks, "union", 86_400), 2 * 86_400);
  assert.equal(secondsLeft(clocks, "confederate", 86_400), 90);
  assert.equal(secondsLeft(clocks, "union", 1e6), 0);
});

test("time is rounded up, so that a clock shows nothing only when it has run out", () => {
  assert.equal(timeLeft(0.2, { minutes: 5 }), "0:01");
  assert.equal(timeLeft(125, { minutes: 5 }), "2:05");
  assert.equal(timeLeft(86_399, { days: 3 }), "1 d 0 h");
  assert.equal(timeLeft(3601, { days: 3 }), "1 h 1 min");
});

test("a line of My games says whose time it is", () => {
  const line = (your_turn, elapsed) => runningClock({ clocks, players, your_turn }, elapsed);
  assert.equal(line(true, 0), "You have 3 d 0 h left");
  assert.equal(line(false, 3600), "Meade has 2 d 23 h left");
  assert.equal(line(false, 1e6), "Meade has run out of time.");
  assert.match(line(true, 1e6), /^Your time has run out/);
});
