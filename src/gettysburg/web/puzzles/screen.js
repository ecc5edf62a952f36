// #/puzzles lists the puzzles, and #/puzzles/ID plays one.

import { get } from "../client/api.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { isSolved } from "./progress.js";

/** @import { PuzzleInfo, PuzzleList } from "../client/types.js" */

const GRADES = 3;
const SHEETS = ["../tutorial/tutorial.css", "puzzles.css"];

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id]) {
  const styles = Promise.all(SHEETS.map((sheet) => useStyles(new URL(sheet, import.meta.url))));
  /** @type {[PuzzleList, unknown]} */
  const [{ puzzles }] = await Promise.all([get("api/puzzles"), styles]);
  if (id) return (await import("./attempt.js")).startPuzzle(root, puzzles, id);
  setTitle(t("puzzle.title"));
  root.append(drawContents(puzzles));
}

/** @param {PuzzleInfo[]} puzzles */
function drawContents(puzzles) {
  const next = puzzles.findIndex(({ id }) => !isSolved(id));
  const count = puzzles.filter(({ id }) => isSolved(id)).length;
  const items = puzzles.map(drawPuzzle);
  const size = Math.ceil(items.length / GRADES);
  const grades = Array.from({ length: GRADES }, (_, grade) => [
    h("h2", {}, t(`puzzle.grade.${grade}`)),
    h(
      "ol",
      { class: "course-lessons puzzle-list", start: grade * size + 1 },
      items.slice(grade * size, (grade + 1) * size),
    ),
  ]);
  const go = () =>
    h("a", { class: "button primary", href: `#/puzzles/${puzzles[next].id}` }, t("puzzle.go", { number: next + 1 }));
  return h(
    "div",
    { class: "page stack" },
    h("h1", {}, t("puzzle.title")),
    h("p", {}, t("puzzle.about")),
    h(
      "div",
      { class: "row" },
      next >= 0 && go(),
      h("span", { class: "muted" }, t("puzzle.progress", { count, total: puzzles.length })),
    ),
    grades.flat(),
  );
}

/** @param {PuzzleInfo} puzzle @param {number} index */
function drawPuzzle({ id, kind, side }, index) {
  const solved = isSolved(id);
  return h(
    "li",
    {},
    h(
      "a",
      { class: solved ? "card finished" : "card", href: `#/puzzles/${id}` },
      h("b", {}, String(index + 1)),
      h("strong", {}, t(`puzzle.kind.${kind}`)),
      h("small", {}, t(`side.${side}`), solved && ` · ${t("puzzle.solved")}`),
    ),
  );
}
