import assert from "node:assert/strict";
import { test } from "node:test";
import { load, loadLanguage } from "../page.js";

const { formatNumber, formatTime, isolated } = await load("lib/format.js");

const MARCH_4 = new Date(2026, 2, 4, 15, 30) / 1000;
const browserIn = (...languages) =>
  Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });

for (const [languages, page, date, number] of [
  [["en-GB"], "en", /^4 Mar 2026, 15:30$/, "1.5"],
  [["en-US"], "en", /^Mar 4, 2026, 3:30\sPM$/, "1.5"],
  [["de"], "en", /^4\.? Mar 2026, 15:30$/, "1,5"],
  [["fr-FR", "en-GB"], "en", /^4 Mar 2026, 15:30$/, "1.5"],
  [["it-IT"], "it", /^4 mar 2026, 15:30$/, "1,5"],
]) {
  test(`a browser in ${languages} reads the page in ${page} as its country does`, async () => {
    browserIn(...languages);
    await loadLanguage(page);
    assert.match(formatTime(MARCH_4), date);
    assert.equal(formatNumber(1.5), number);
  });
}

test("only a name that runs from right to left is set apart", () => {
  assert.equal(isolated("Meade"), "Meade");
  assert.equal(isolated("דוד 2"), "\u2068דוד 2\u2069");
});
