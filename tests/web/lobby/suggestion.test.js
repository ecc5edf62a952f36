import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../page.js";

const { formFor, suggestion } = await load("lobby/suggestion.js");

const handicap = (id, confederate_wins) => ({
  id,
  side: id.split("-")[0],
  self_play: { games: 100, confederate_wins },
});
const handicaps = [handicap("union-early", 40), handicap("union-guns", 30), handicap("confederate-guns", 70)];
const offer = {
  bots: ["random", "lieutenant", "captain", "colonel"],
  scenarios: ["ridge", "hill", "woods"].map((id) => ({ id, set_piece: true, handicaps })),
};

const won = { bot: "captain", side: "union", won: true, scenario: "ridge", handicap: null };
const lost = { ...won, won: false };
const both = [won, { ...won, side: "confederate", scenario: "hill" }];

for (const [results, why, form] of [
  [[{ ...won, bot: "random" }], "first", "ridge/lieutenant/union/"],
  [[won], "other-side", "hill/captain/confederate/"],
  [both, "next-level", "woods/colonel/union/"],
  [both.map((each) => ({ ...each, bot: "colonel" })), "longer", "woods/colonel/union/"],
  [[{ ...won, handicap: "union-guns" }], "unaided", "ridge/captain/union/"],
  [[{ ...won, handicap: "confederate-guns" }], "other-side", "hill/captain/confederate/"],
  [[lost], "puzzles"],
  [Array(2).fill({ ...lost, scenario: "woods" }), "handicap", "woods/captain/union/union-guns"],
  [[{ ...lost, handicap: "union-guns" }], "easier", "ridge/lieutenant/union/"],
  [Array(2).fill({ ...lost, scenario: "own" }), "handicap", "ridge/captain/union/union-guns"],
]) {
  test(`the suggestion is ${why}: ${form}`, () => {
    const given = suggestion(results, offer, true);
    assert.deepEqual([given.why, given.game && formFor(given.game)], [why, form && `#/new/computer/${form}`]);
  });
}
