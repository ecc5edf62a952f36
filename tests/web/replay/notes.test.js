import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { backend } = await load("client/backend.js");
const { Notebook } = await load("replay/notes/notebook.js");
const { withDrawing } = await load("replay/notes/drawings.js");

/** A server that holds what it is sent, once `answer` lets each request through. */
function serve(answer) {
  const held = {};
  backend.fetch = async (_, { method, body }) => {
    if (method === "GET") return new Response(JSON.stringify({ own: Object.values(held), others: [] }));
    await answer();
    held[JSON.parse(body).phase] = JSON.parse(body);
    return new Response(null, { status: 204 });
  };
  return held;
}

test("what is typed while a note is on its way is stored after it", async () => {
  let typed = false;
  const held = serve(() => {
    if (!typed) notebook.change(1, { text: "Heth waits" });
    typed = true;
  });
  const notebook = await Notebook.open("typing");
  notebook.change(1, { text: "Heth" });
  await notebook.store();
  assert.deepEqual([held[1].text, notebook.isStored], ["Heth waits", true]);
  await notebook.store();
});

test("a note that could not be stored is told of, outlasts its screen, and is stored later", async () => {
  let down = true;
  const held = serve(() => assert.ok(!down));
  const notebook = await Notebook.open("offline");
  notebook.change(2, { marked: true });
  await assert.rejects(notebook.store());
  assert.notEqual(notebook.problem, "");
  const again = await Notebook.open("offline");
  assert.deepEqual([again.noted, held], [[2], {}]);
  down = false;
  await again.store();
  assert.deepEqual([held[2].marked, again.problem], [true, ""]);
});

test("to draw a thing again erases it, or changes its colour", () => {
  const [area, position] = ["area", "position"].map((kind) => ({ kind, id: 1 }));
  const arrow = { start: area, end: position, colour: "green" };
  const [back, blue] = [
    { ...arrow, start: position, end: area },
    { ...arrow, colour: "union" },
  ];
  assert.deepEqual(withDrawing([arrow, back], { ...arrow }), [back]);
  assert.deepEqual(withDrawing([arrow, back], blue), [back, blue]);
});
