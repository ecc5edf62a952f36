import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { gunSummary, gunTable } = await load("game/attack/guns.js");
const { latestReport } = await load("game/attack/report.js");

const names = { positions: ["the hill", "the farm"], tokens: { a: "Any 1", b: "Any 2", c: "Hale 3" } };
const volley = (hits, ...chances) => ({
  guns: [],
  hits,
  fewest_taken: 0,
  most_taken: 1 - hits,
  columns: chances.map((chance) => ({ chance, lowest: 0, highest: 1 })),
});

test("tokens that come to the same share a row, and the best comes first", () => {
  const choices = { "place a 0": volley(0, 0.21), "place b 0": volley(0, 0.19), "place c 0": volley(1, 0.68) };
  assert.deepEqual(gunTable({ commit: volley(0, 0.2), ...choices }, names), [
    {
      place: null,
      rows: [
        ["Hale 3", "1", "0", "70%"],
        ["Any 1, Any 2", "0", "0–1", "20%"],
      ],
    },
    { place: null, rows: [["No fire", "0", "0–1", "20%"]] },
  ]);
});

test("a choice of positions is named once for each, and each column has its chance", () => {
  const choices = { "place a 0": volley(0, 0, 0.5), "place a 1": volley(1, 1, 0.5), commit: volley(0, 0, 0.5) };
  assert.deepEqual(
    gunTable(choices, names).map(({ place, rows }) => [place, rows[0].at(-1)]),
    [
      ["the farm", "100 / 50%"],
      ["the hill", "0 / 50%"],
      [null, "0 / 50%"],
    ],
  );
});

test("with no table, the guns are told in words", () => {
  const forecast = { picked: [], picked_hits: 0, best: volley(0, 0.5), choices: {} };
  assert.equal(
    gunSummary(forecast, names),
    "Your tokens can score no hit. Hits that the defender’s guns may score: 0–1.",
  );
  assert.equal(gunSummary({ ...forecast, choices: { commit: forecast.best } }, names), "");
});

const logOf = (...lines) => lines.map((sentence) => ({ sentence, event: { kind: sentence.split(" ")[0] } }));

test("a report outlasts later marches and phases, and gives way to a later phase's attack", () => {
  const first = ["phase-began", "attack-declared", "close-combat 1", "reduced", "attack-won 1", "marched"];
  const log = logOf(...first, "phase-began", "trapped", "eliminated");
  assert.deepEqual(latestReport(log, 0), { verdicts: ["attack-won 1"], details: ["close-combat 1 reduced"] });
  log.push(...logOf("attack-declared", "defence-fired", "column-hit", "column-destroyed"));
  assert.deepEqual(latestReport(log, 0), { verdicts: ["column-destroyed"], details: ["defence-fired column-hit"] });
});
