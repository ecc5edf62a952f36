/** The battle as it was: #/history, or #/history/SCENE. */

import { createBoard } from "../board/board.js";
import { AT_REST, NO_PIECES } from "../board/pieces.js";
import { get } from "../client/api.js";
import { announce, reporting } from "../lib/announce.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { isShortcut } from "../lib/repeated-input.js";
import { askToPlay } from "../lobby/setup/play-scenario.js";
import { withRuleLinks } from "../rules/dialog.js";

/** @import { Pieces } from "../board/types.js" */
/** @import { BattleHistory, HistoryScene, ScenarioData } from "../client/types.js" */

const SOURCES = [
  "Abner Doubleday, Chancellorsville and Gettysburg",
  "U.S. Army Center of Military History, Gettysburg Staff Ride Briefing Book",
  "Battle of Gettysburg, July 1, 1863: General position of troops, 2 to 3.30 P.M. (a map)",
];
/** A presenter's remote sends the last two. @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** @param {HistoryScene} scene */
const nameOf = ({ id }) => id.replace("history-", "");
/** @param {HistoryScene} scene @param {string} [part] */
const words = ({ id }, part) => t(part ? `scenario.${id}.${part}` : `scenario.${id}`);

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [wanted]) {
  /** @type {[BattleHistory, void]} */
  const [{ scenario, scenes }] = await Promise.all([
    get("api/history"),
    useStyles(new URL("history.css", import.meta.url)),
  ]);
  if (!root.isConnected) return;
  const board = createBoard(scenario);
  const leaving = new AbortController();
  let shown = Math.max(0, scenes.map(nameOf).indexOf(wanted));

  function draw() {
    const { arrows, frame } = scenes[shown];
    const drawn = arrows.map(({ side, style = "", through }) => ({
      kind: `${side} ${style}`,
      points: through.map((point) => board.geometry.onSheet(point)),
    }));
    board.showPieces(piecesIn(scenes[shown], scenario));
    board.overlay({ drawn });
    board.focus({ positions: frame }, { zoom: true, close: true });
    setTitle(words(scenes[shown]));
    render(root, page);
  }

  /** @param {number} to */
  function goTo(to) {
    if (!scenes[to]) return;
    shown = to;
    history.replaceState(null, "", `#/history/${nameOf(scenes[to])}`);
    draw();
    announce(`${words(scenes[to], "description")}: ${words(scenes[to])}`);
  }

  function page() {
    return [h("div", { class: "history-map" }, board.element), steps(), account(scenes[shown])];
  }

  function steps() {
    /** @type {(label: string, sign: string, to: number) => HTMLElement} */
    const step = (label, sign, to) =>
      h("button", { type: "button", "aria-label": label, "aria-disabled": !scenes[to], onclick: () => goTo(to) }, sign);
    const days = scenario.days.map(({ number: day }) => {
      const options = scenes.map(
        (each, n) =>
          each.day === day && h("option", { value: n }, t("history.option", { number: n + 1, title: words(each) })),
      );
      return h("optgroup", { label: scenario.names.days[day] }, options);
    });
    const choice = { "aria-label": t("history.scene"), value: shown };
    return h(
      "nav",
      { class: "history-steps", "aria-label": t("history.title") },
      step(t("history.previous"), "←", shown - 1),
      h("select", { ...choice, onchange: ({ target }) => goTo(Number(target.value)) }, days),
      step(t("history.next"), "→", shown + 1),
    );
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const taken = event.target instanceof Element && event.target.closest(".board, dialog");
    if (!KEYS[event.key] || taken || !isShortcut(event)) return;
    event.preventDefault();
    goTo(shown + KEYS[event.key]);
  }

  root.classList.add("full", "history");
  addEventListener("keydown", press, { signal: leaving.signal });
  draw();
  return () => {
    leaving.abort();
    board.destroy();
  };
}

/** @param {HistoryScene} scene @param {ScenarioData} scenario @returns {Pieces} */
function piecesIn({ blocks, objectives, works }, { units }) {
  const unmoved = /** @type {const} */ ({ place: "map", move: "none", entry: null, hours_gone: 0, column: null });
  const shown = blocks.map(({ strength, ...block }) => {
    const { side, command, iron } = units[block.id];
    const face = { command, strength, iron: iron && !block.reduced };
    return { ...AT_REST, ...unmoved, ...block, side, face, commands: [command] };
  });
  return { ...NO_PIECES, blocks: shown, objectives, works };
}

/** @param {HistoryScene} scene */
function account(scene) {
  const when = words(scene, "description");
  const play = () => askToPlay(t("review.play-from"), t("history.play", { when }), scene.id, { side: scene.to_act });
  const fillScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // Its key has each scene's words start at their top.
  return h(
    "article",
    { class: "history-account", key: scene.id },
    h("p", { class: "history-when" }, when),
    h("h1", {}, words(scene)),
    h("p", {}, words(scene, "history")),
    h("p", { class: "history-rule" }, h("b", {}, t("history.in-the-game")), withRuleLinks(words(scene, "rule"))),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: reporting(play) }, t("review.play-from")),
      document.fullscreenEnabled &&
        h("button", { type: "button", onclick: reporting(fillScreen) }, t("history.full-screen")),
    ),
    h("p", { class: "history-note" }, t("history.estimated")),
    h(
      "details",
      { class: "history-note" },
      h("summary", {}, t("history.about")),
      h("p", {}, t("history.signs")),
      h("p", {}, t("history.sources")),
      h(
        "ul",
        { lang: "en" },
        SOURCES.map((source) => h("li", {}, source)),
      ),
    ),
  );
}
