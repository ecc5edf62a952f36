import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { routeOf } = await load("lib/address.js");

test("punctuation after an address is dropped, and punctuation inside it is kept", () => {
  assert.deepEqual(routeOf("#/rules/8.11)."), ["rules", "8.11"]);
});

// A pattern that starts again at each character would need hours for these, so the run would not end.
test("a long run of any one character is read through", () => {
  for (const character of ". >=\n0-%/") {
    const run = character.repeat(1_000_000);
    assert.equal(routeOf(`#/rules/${run}x`)[0], "rules");
    assert.equal(routeOf(`#/seat/${run}x/${run}x`)[0], "seat");
  }
});
