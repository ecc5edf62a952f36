/** The turn, a step at a time. The browser keeps each place that the players have been at; undo drops the last. */

import { messageOf, post } from "../client/api.js";
import { reporting, toast } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { chooseReadings, correctRecord, recordPanel } from "./record.js";
import { stepView } from "./step.js";
import { OPENING, PLACES, storedPlaces } from "./storage.js";

/** @import { Entries, TablePlace, TableRecord, TableScreen } from "./types.js" */

const MOST_UNDOS = 500;
/** A new step takes no tap for so long, or the second half of a double tap would answer it unseen. */
const SETTLING_MS = 400;

export async function walker() {
  const view = h("div", { class: "stack" });
  /** @type {TablePlace[]} */
  let places = [];
  /** The stored record as this tab last saw it. @type {string | null} */
  let seen = null;
  let busy = false;
  let settling = 0;

  /** Stores the record, unless another tab has changed it: then this one catches up. @param {TablePlace[]} next */
  function store(next) {
    if (recall(PLACES) !== seen) {
      toast(t("table.changed-elsewhere"));
      resume();
      return false;
    }
    const text = JSON.stringify(next);
    remember(PLACES, text);
    [places, seen] = [next, text];
    return true;
  }

  /** Nothing is stored until the server has answered, so a failure loses nothing. */
  const go = reporting(async (/** @type {TablePlace[]} */ earlier, /** @type {TablePlace} */ place) => {
    if (busy) return;
    busy = true;
    try {
      const before = places;
      const screen = await post("api/table/turn", place);
      const next = [...earlier, { ...screen.place, entries: place.entries }].slice(-MOST_UNDOS);
      if (places !== before || !store(next)) return;
      draw(screen);
      scrollTo(0, 0);
      view.querySelector("h2")?.focus({ preventScroll: true });
    } finally {
      busy = false;
    }
  });

  function settle() {
    view.classList.add("table-settling");
    clearTimeout(settling);
    settling = setTimeout(() => view.classList.remove("table-settling"), SETTLING_MS);
  }

  /** @type {(key: string, onclick: () => unknown, disabled?: boolean) => HTMLElement} */
  const button = (key, onclick, disabled) => h("button", { type: "button", onclick, disabled }, t(key));
  const undo = () => button("table.undo", () => go(places.slice(0, -2), places[places.length - 2]), places.length < 2);
  const restart = (/** @type {TableRecord} */ start) => go(places, { start, answers: [] });

  /** The players' rulebook stays the same, so the readings that they set do. */
  function newBattle(readings = {}) {
    const begin = async () => {
      /** @type {TableScreen} */
      const { record: opening } = await post("api/table/turn", OPENING);
      const before = places;
      await restart({ ...opening, readings });
      if (places !== before) toast(t("table.record.started"));
    };
    return button("table.record.new", reporting(begin));
  }

  /** @param {TableScreen} screen */
  function draw(screen) {
    const { start, answers } = screen.place;
    const here = places[places.length - 1];
    /** @type {Entries} */
    const entries = here.entries ?? {};
    const keep = () => {
      here.entries = entries;
      store(places);
    };
    const { card, sums, next } = stepView(screen, entries, keep, (answer) =>
      go(places, { start, answers: [...answers, answer] }),
    );
    const tools = () => [
      button("table.record.correct", () => correctRecord(start, restart)),
      button(
        "readings.title",
        reporting(() => chooseReadings(start, restart)),
      ),
      newBattle(screen.own_readings),
    ];
    render(view, () => [
      recordPanel(screen),
      card,
      sums,
      h("div", { class: "row table-tools" }, tools()),
      h("div", { class: "table-bar" }, undo(), next),
    ]);
    settle();
  }

  async function resume() {
    const [text, stored] = [recall(PLACES), storedPlaces()];
    /** @type {TableScreen | string} */
    const screen = await post("api/table/turn", stored.at(-1) ?? OPENING).catch(messageOf);
    if (recall(PLACES) !== text) return resume();
    [places, seen] = [stored, text];
    if (typeof screen === "string") {
      const problem = h("p", { class: "problem", role: "alert" }, screen, " ", t("table.stuck"));
      const ways = () => h("div", { class: "row" }, button("table.retry", resume), undo(), newBattle());
      return render(view, () => [problem, ways()]);
    }
    places = [...stored.slice(0, -1), { ...screen.place, entries: stored.at(-1)?.entries }];
    draw(screen);
  }

  /** @param {StorageEvent} event */
  function onStorage({ key }) {
    if (!view.isConnected) removeEventListener("storage", onStorage);
    else if (key === PLACES) resume();
  }

  await resume();
  addEventListener("storage", onStorage);
  return view;
}
