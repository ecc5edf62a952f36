import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { drop, recall, recallAll, remember, whenForgetful } = await load("lib/storage.js");

test("what is remembered is stored, listed by its prefix, and can be dropped", () => {
  remember("seat.a", "1");
  remember("seat.b", "2");
  remember("name", "Meade");
  drop("seat.a");
  assert.equal(localStorage.getItem("name"), "Meade");
  assert.equal(recall("seat.a"), null);
  assert.deepEqual(recallAll("seat."), [["b", "2"]]);
});

test("what the browser refuses lasts for this visit, and the page is told", async () => {
  Object.getPrototypeOf(localStorage).setItem = () => assert.fail("no room");
  const told = new Promise(whenForgetful);
  remember("name", "Lee");
  assert.equal(recall("name"), "Lee");
  await told;
});
