import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { Draft } = await load("editor/draft/draft.js");
const { boardData } = await load("editor/draft/board-data.js");
const { reshape } = await load("editor/board/reshape.js");
const { removeEntry } = await load("editor/board/roads.js");

/** Points are written as "x,y", in hundreds of metres. */
const at = (point) => point.split(",").map((each) => each * 100);
const edit = (method, draft, ...points) =>
  reshape(draft, (mesh) => mesh[method](...points.map((point) => mesh.cornerAt(at(point)))));
const move = (draft, from, to) => reshape(draft, (mesh) => mesh.move(mesh.cornerAt(at(from)), at(to)));
const counts = ({ document: { board } }) => [Object.keys(board.areas).length, board.loose_lines?.length ?? 0];

function draw(draft, path) {
  const points = path.split(" ");
  for (const [index, point] of points.slice(1).entries()) edit("join", draft, points[index], point);
}

const empty = () =>
  new Draft({
    objectives: [],
    board: { vertices: [], areas: {}, positions: {}, entries: {} },
    union: {},
    confederate: {},
  });

/** West, Middle and East in a row. A block stands on the ridge between the first two, and looks west. */
function threeFields() {
  const draft = empty();
  for (const path of ["0,0 4,0 4,4 0,4 0,0", "4,0 8,0 8,4 4,4", "8,0 12,0 12,4 8,4"]) draw(draft, path);
  draft.change((document) => {
    const { areas, positions, entries } = document.board;
    const byEast = Object.keys(areas).sort((a, b) => eastOf(document, a) - eastOf(document, b));
    const [west, middle, east] = byEast.map(Number);
    for (const [index, name] of ["West", "Middle", "East"].entries()) areas[byEast[index]].name = name;
    areas[middle].obstructed = true;
    positions[0] = { name: "Crest", ridge: { [west]: 2 }, extended: { [middle]: [east] } };
    entries.pike = { name: "Pike", side: "union", road: [west, middle, east] };
    document.objectives = [east];
    document.union = { placed: [{ blocks: ["a-1"], position: 0, front: west }], reduced: ["a-1"] };
  });
  return draft;
}

const eastOf = ({ board }, area) => Math.min(...board.areas[area].ring.map((corner) => board.vertices[corner][0]));

/** All that is on the board, by names and not by ids. */
function told({ document: { board, objectives, union } }) {
  const name = (area) => board.areas[area].name ?? "?";
  const { areas, positions } = boardData(board);
  const faces = positions.flatMap(({ id, faces }) => faces.map((face) => ({ id, ...face })));
  return {
    areas: areas.map((area) => name(area.id) + (area.obstructed ? " (woods)" : "")).sort(),
    ridges: faces.filter(({ ridge }) => ridge).map(({ front, ridge }) => `${ridge} to ${name(front)}`),
    named: positions.flatMap((position) => position.name ?? []),
    seen: faces.flatMap(({ id, front }) => board.positions[id]?.extended?.[front]?.map(name) ?? []),
    road: board.entries.pike.road.map(name),
    objectives: objectives.map(name),
    blocks: union.placed.map(({ position, front }) => `${positions[position].name} to ${name(front)}`),
  };
}

test("areas follow from the lines, and a line that closes none is loose", () => {
  const draft = empty();
  draw(draft, "0,0 4,0 4,4 0,4");
  assert.deepEqual(counts(draft), [0, 3]);
  draw(draft, "0,4 0,0 2,1");
  assert.deepEqual(counts(draft), [1, 1]);
  assert.equal(draft.document.board.areas[0].ring.length, 4);
});

test("a line makes a corner where it meets or crosses another, and goes through one that is on its way", () => {
  const draft = empty();
  for (const path of ["0,0 4,0 4,4 0,4 0,0", "2,0 2,4", "0,2 4,2"]) draw(draft, path);
  assert.deepEqual([counts(draft), draft.document.board.vertices.length], [[4, 0], 9]);
  draw(draft, "0,0 4,4");
  assert.deepEqual([counts(draft), draft.document.board.vertices.length], [[6, 0], 9]);
});

test("everything stays with a corner that is moved, and lines may not cross", () => {
  const draft = threeFields();
  const before = told(draft);
  assert.deepEqual([before.ridges, before.blocks, before.seen], [["2 to West"], ["Crest to West"], ["East"]]);
  assert.ok(move(draft, "4,4", "3,6"));
  assert.deepEqual(told(draft), before);
  const { document } = draft;
  assert.equal(move(draft, "3,6", "10,2"), false);
  assert.equal(draft.document, document);
});

test("both parts of a divided area or position keep the terrain, and one the name", () => {
  const draft = threeFields();
  draw(draft, "0,1 8,1");
  const { areas, ridges, named, road, objectives } = told(draft);
  assert.deepEqual(areas, ["?", "? (woods)", "East", "Middle (woods)", "West"]);
  assert.deepEqual([ridges.sort(), named, objectives], [["2 to ?", "2 to West"], ["Crest"], ["East"]]);
  assert.deepEqual(road, ["West", "Middle", "East"]);
});

test("a road is led through the new part of an area", () => {
  const draft = threeFields();
  draw(draft, "7,0 7,4");
  assert.deepEqual(told(draft).road, ["West", "Middle", "?", "East"]);
});

test("an erased border frees its blocks, and all comes back when it is drawn again", () => {
  const draft = threeFields();
  const before = told(draft);
  edit("erase", draft, "4,0", "4,4");
  assert.deepEqual([told(draft).areas.length, told(draft).road.length], [2, 2]);
  assert.deepEqual(draft.document.union, { placed: [], reduced: [], free: ["a-1"] });
  draw(draft, "4,4 4,0");
  assert.deepEqual(told(draft), before);
});

test("taking out a bend keeps the border's terrain, and taking out a corner of the rim leaves it closed", () => {
  const draft = threeFields();
  const before = told(draft);
  move(draft, "4,2", "5,2");
  assert.equal(told(draft).ridges.length, 2);
  draft.change((document) => Object.assign(document, { name: "Another series" }));
  edit("remove", draft, "5,2");
  assert.deepEqual(told(draft), before);
  edit("remove", draft, "8,4");
  assert.deepEqual([counts(draft), told(draft).objectives.length], [[2, 0], 1]);
});

test("a corner that is moved onto its neighbour becomes one with it", () => {
  const draft = threeFields();
  const before = told(draft);
  move(draft, "0,4", "4,4");
  assert.deepEqual([told(draft), draft.document.board.vertices.length], [before, 7]);
});

test("the arrivals of an entry that is removed come by another", () => {
  const entries = { a: { side: "confederate" }, b: { side: "union" }, c: { side: "union" } };
  const document = { board: { entries }, union: { queues: { b: 1, c: 2 }, schedule: [{ entry: "c" }] } };
  removeEntry(document, "c");
  assert.deepEqual(document.union, { queues: { b: 3 }, schedule: [{ entry: "b" }] });
});
