import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { load } from "../page.js";

const { Pacer } = await load("watch/pacer.js");

/** Every other entry is a move on the map. */
const log = Array.from({ length: 8 }, (_, index) => ({
  index,
  places: { positions: index % 2 ? [1] : [], areas: [] },
}));

function playing(pacer, signal = new AbortController().signal) {
  const shown = [];
  (async () => {
    for (const entry of log) {
      await pacer.allow(entry, signal);
      if (signal.aborted) return;
      shown.push(entry.index);
    }
  })();
  return async () => (await setImmediate(shown)).length;
}

test("a pause holds the next move back, a step lets one through, and running lets all", async () => {
  const pacer = new Pacer();
  const shown = playing(pacer);
  assert.equal(await shown(), 1);
  pacer.set("step");
  assert.equal(await shown(), 3);
  assert.equal(pacer.wantsMore, false);
  pacer.set("run");
  assert.equal(await shown(), 8);
  assert.equal(pacer.wantsMore, true);
});

test("what has been seen is shown again without a stop", async () => {
  const pacer = new Pacer();
  pacer.caughtUp(6);
  assert.equal(await playing(pacer)(), 7);
});

test("skipping ends the wait", async () => {
  const skip = new AbortController();
  const waiting = new Pacer().allow(log[1], skip.signal);
  skip.abort();
  assert.equal(await Promise.race([waiting, setImmediate("still waiting")]), undefined);
});
