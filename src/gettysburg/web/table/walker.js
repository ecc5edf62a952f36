/** The turn, a step at a time. The browser keeps each place that the players have been at; undo drops the last. */

import { reporting, toast } from "../lib/announce.js";
import { messageOf, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { correctRecord, recordPanel } from "./record.js";
import { stepView } from "./step.js";

/** @import { TablePlace, TableScreen } from "./types.js" */

const STORED = "gettysburg.table";
const MOST_UNDOS = 500;
/** @type {TablePlace} */
const OPENING = { answers: [] };

/** @returns {TablePlace[]} */
function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(STORED) ?? "[]")];
  } catch {
    return [];
  }
}

export async function walker() {
  const view = h("div", { class: "stack" });
  let places = stored();
  let busy = false;

  /** Nothing is stored until the server has answered, so a failure loses nothing. */
  const go = reporting(async (/** @type {TablePlace[]} */ earlier, /** @type {TablePlace} */ place) => {
    if (busy) return;
    busy = true;
    try {
      const screen = await post("api/table/turn", place);
      places = [...earlier, screen.place].slice(-MOST_UNDOS);
      draw(screen);
      scrollTo(0, 0);
      view.querySelector("h2")?.focus({ preventScroll: true });
      localStorage.setItem(STORED, JSON.stringify(places));
    } finally {
      busy = false;
    }
  });

  /** @type {(key: string, onclick: () => unknown, disabled?: boolean) => HTMLElement} */
  const button = (key, onclick, disabled) => h("button", { type: "button", onclick, disabled }, t(key));
  const undo = () => button("table.undo", () => go(places.slice(0, -2), places[places.length - 2]), places.length < 2);
  const newBattle = () =>
    button("table.record.new", async () => {
      const before = places;
      await go(places, OPENING);
      if (places !== before) toast(t("table.record.started"));
    });

  /** @param {TableScreen} screen */
  function draw(screen) {
    const { start, answers } = screen.place;
    const { card, sums, next } = stepView(screen.step, (answer) =>
      go(places, { start, answers: [...answers, answer] }),
    );
    const correct = () => correctRecord(start, (corrected) => go(places, { start: corrected, answers: [] }));
    fill(
      view,
      recordPanel(screen),
      card,
      sums,
      h("div", { class: "row table-tools" }, button("table.record.correct", correct), newBattle()),
      h("div", { class: "table-bar" }, undo(), next),
    );
  }

  async function resume() {
    try {
      const screen = await post("api/table/turn", places.at(-1) ?? OPENING);
      places = [...places.slice(0, -1), screen.place];
      draw(screen);
    } catch (error) {
      const problem = h("p", { class: "problem", role: "alert" }, messageOf(error), " ", t("table.stuck"));
      fill(view, problem, h("div", { class: "row" }, button("table.retry", resume), undo(), newBattle()));
    }
  }

  await resume();
  return view;
}
