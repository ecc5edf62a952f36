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

const [GAME, SECRET] = ["0123456789ab", "00112233445566778899aabbccddeeff"];
const ROUTE = `#/join/${GAME}/${SECRET}`;

test("a link survives mail and chat programs", () => {
  const ends = [".", ").", "%3E", "…", "_", "/", "?fbclid=1", "&utm_source=x", "%20and%20be%20quick"];
  const gaps = ["%20", "%0D%0A%3E%20", "=%0A", "%E2%80%8B", "%C2%AD"];
  for (const mangled of [
    ...ends.map((end) => ROUTE + end),
    ...gaps.map((gap) => ROUTE.slice(0, -9) + gap + ROUTE.slice(-9)),
    ROUTE.toUpperCase(),
    ROUTE.replaceAll("/", "%2F"),
    `${ROUTE.replace("#", "%23")}.`,
  ]) {
    assert.deepEqual(routeOf(mangled), ["join", GAME, SECRET], mangled);
  }
});

test("a secret that a program chose keeps all its letters", () => {
  const own = "A-secret_of_a_programs_own_choosing-";
  assert.deepEqual(routeOf(`#/seat/${GAME}/${own}.`), ["seat", GAME, own]);
});
