import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { Draft } = await load("editor/draft/draft.js");

const newDraft = () => new Draft({ name: "A", board: { vertices: [[0, 0]] }, union: { free: ["x"] } });
const rename = (draft, name, run) => draft.change((scenario) => Object.assign(scenario, { name }), run);

test("undo and redo walk the changes, and a new change ends the redo", () => {
  const draft = newDraft();
  for (const name of ["B", "C"]) rename(draft, name);
  draft.undo();
  draft.undo();
  assert.deepEqual([draft.document.name, draft.canUndo], ["A", false]);
  draft.redo();
  assert.equal(draft.document.name, "B");
  rename(draft, "D");
  assert.equal(draft.canRedo, false);
});

test("a run of changes is one step, until something else comes between", () => {
  const draft = newDraft();
  for (const name of ["Ab", "Abc"]) rename(draft, name, "name");
  draft.change((scenario) => scenario.union.free.pop());
  rename(draft, "Abcd", "name");
  const names = [1, 2, 3].map(() => {
    draft.undo();
    return draft.document.name;
  });
  assert.deepEqual(names, ["Abc", "Abc", "A"]);
});

test("what a change leaves alone stays the same object, and a change to nothing is no step", () => {
  const draft = newDraft();
  const before = draft.document;
  rename(draft, "A");
  assert.equal(draft.canUndo, false);
  draft.change((scenario) => Object.assign(scenario.union, { free: undefined }));
  assert.equal(draft.document.board, before.board);
  assert.deepEqual([draft.document.union, before.union], [{}, { free: ["x"] }]);
});
