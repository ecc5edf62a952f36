/** A finished game, step by step: #/replay/ID. /review after it starts the review, and /12 goes to that phase. */

import { createBoard } from "../board/board.js";
import { askGame } from "../client/games.js";
import { showExports } from "../export/dialog.js";
import { endsOf, overlaysOf } from "../game/map/sketch.js";
import { announce, reporting } from "../lib/announce.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { SIDES } from "../lib/sides.js";
import { askToPlayFrom } from "../review/play-from.js";
import { Review } from "../review/review.js";
import { createChart } from "./chart.js";
import { controls } from "./controls.js";
import { FieldsOfFire } from "./fire.js";
import { Notebook } from "./notes/notebook.js";
import { NotesPanel } from "./notes/panel.js";
import { showSharing } from "./notes/share.js";
import { moment as momentOf, Timeline } from "./timeline.js";

/** @import { Replay, ScenarioData, SideName, Sketch } from "../client/types.js" */

const VIEWERS = ["all", ...SIDES];

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id, start]) {
  /** @type {(viewer: string) => Promise<Replay>} */
  const fetchReplay = (viewer) => askGame("GET", id, "replay", undefined, { query: { viewer } });
  /** @type {[ScenarioData, Replay, Notebook, void]} */
  const [scenario, { frames }, notebook] = await Promise.all([
    askGame("GET", id, "scenario"),
    fetchReplay("all"),
    Notebook.open(id),
    useStyles(new URL("replay.css", import.meta.url)),
  ]);
  // Every viewer's entries have the same indexes, so a step means the same in each one's timeline.
  const revealed = new Timeline(frames);
  const timelines = new Map([["all", revealed]]);
  let timeline = revealed;
  let viewer = "all";
  let step = 0;
  let running = false;
  let plays = 0;

  const board = createBoard(scenario, {
    onPoint(spot) {
      fire.point(spot);
      notes.point(spot);
    },
    onPick: (spot) => notes.pick(spot),
  });
  /** @type {NotesPanel} */
  const notes = new NotesPanel(notebook, board, {
    phases: frames.length,
    nameOf: phaseName,
    seek: seekPhase,
    pause: () => running && seek(step),
  });
  /** @type {FieldsOfFire} */
  const fire = new FieldsOfFire(id, board);
  const chart = createChart(frames, scenario, (frame) => seek(timeline.frameSteps[frame]));
  const review = new Review(id, frames, scenario, {
    seek: (frame) => seek(timeline.frameSteps[frame]),
    draw: drawPlan,
    watch(from, to) {
      seek(timeline.frameSteps[from]);
      advance(timeline.frameSteps[to]);
    },
  });

  /** @param {number} to */
  function seek(to) {
    const { view, since } = timeline.positionAt(to);
    plays += 1;
    running = false;
    step = to;
    board.show(view, since);
    const places = timeline.entries[to - 1]?.places ?? {};
    board.overlay({ places, legs: [], arrows: [] });
    board.focus(places);
    draw();
  }

  /** To its start, with what is drawn on it and what happens in it in sight. @param {number} phase */
  function seekPhase(phase) {
    seek(timeline.frameSteps[phase]);
    const drawings = [notebook.own(phase), ...notebook.others(phase)].flatMap((note) => note.drawings);
    const anchors = drawings.flatMap(({ start, end }) => [start, end]);
    const drawn = (/** @type {string} */ kind) => anchors.filter((each) => each.kind === kind).map((each) => each.id);
    const positions = frames[phase].log.flatMap(({ places }) => places.positions);
    board.overlay({ places: null });
    board.focus({ positions: [...positions, ...drawn("position")], areas: drawn("area") }, { zoom: true });
  }

  /** @param {number} phase */
  function phaseName(phase) {
    const { clock, step, outcome, phase: acting } = frames[phase].view;
    if (outcome || step === "set-up") return outcome ? t("report.end") : t("report.headline.set-up");
    return t("notes.phase", { moment: momentOf(clock, scenario), side: t(`side.${acting.side}`) });
  }

  /** @param {number} to */
  async function advance(to) {
    const play = ++plays;
    const { view, since } = timeline.positionAt(step);
    running = to > timeline.after(timeline.moves, step);
    board.show(view, since);
    board.overlay({ places: null, legs: [], arrows: [] });
    await board.play(timeline.entries.slice(step, to), {
      onEvent({ sentence }) {
        step += 1;
        if (!running) announce(sentence);
        draw();
      },
    });
    if (play === plays) seek(to);
  }

  /** A plan is shown on what its side could see. @param {number} frame @param {SideName} side @param {Sketch} sketch */
  async function drawPlan(frame, side, sketch) {
    await lookAs(side);
    seek(timeline.frameSteps[frame]);
    board.overlay({ places: null, ...overlaysOf(sketch, side) });
    const { armies, objectives } = frames[frame].view;
    const moved = armies[side].blocks.filter((block) => sketch.halts.some((halt) => halt.block === block.id));
    const positions = [...sketch.halts, ...moved].flatMap(({ position }) => position ?? []);
    const areas = objectives.map(({ area }) => area);
    board.focus({ positions: [...positions, ...endsOf(sketch.arrows).positions], areas }, { zoom: true });
  }

  /** @param {string} wanted */
  async function lookAs(wanted) {
    viewer = wanted;
    if (!timelines.has(wanted)) timelines.set(wanted, new Timeline((await fetchReplay(wanted)).frames));
    timeline = timelines.get(viewer) ?? timeline;
    seek(step);
  }

  /** From the start of the phase that is shown, or of the last one. */
  function playFromHere() {
    const phase = Math.min(timeline.frameAt(step), frames.length - 2);
    return askToPlayFrom(id, phase, frames[phase].view, scenario);
  }

  function exportGame() {
    if (running) seek(step);
    const names = { title: scenario.names.title, moment: timeline.momentAt(step, scenario) };
    showExports({ id, ...names, board: board.element, over: true, viewer, ready: () => notebook.store() });
  }

  function share() {
    const phase = timeline.phaseAt(step);
    return showSharing(notebook, phase, phaseName(phase));
  }

  async function edit() {
    const phase = Math.min(timeline.frameAt(step), frames.length - 2);
    const { editPosition } = await import("../editor/position/from-game.js");
    await editPosition(id, phase, scenario.names.title, momentOf(frames[phase].view.clock, scenario));
  }

  /** Brings all but the board up to the step. */
  function draw() {
    const pieces = revealed.piecesAt(step);
    chart.mark(timeline.frameAt(step), pieces);
    review.mark(timeline.frameAt(step));
    notes.show(timeline.phaseAt(step));
    fire.show(pieces);
    const inLog = document.activeElement?.closest(".replay-log");
    render(root, view);
    const [log, current] = [".replay-log", ".replay-log [aria-current=step]"].map((part) => root.querySelector(part));
    if (!log || !(current instanceof HTMLElement)) return;
    log.scrollTop = current.offsetTop - log.clientHeight / 2;
    if (inLog) current.focus({ preventScroll: true });
  }

  function view() {
    const moment = timeline.momentAt(step, scenario);
    const { outcome } = frames[frames.length - 1].view;
    const viewpoint = h(
      "select",
      { value: viewer, onchange: reporting(({ target }) => lookAs(target.value)) },
      VIEWERS.map((value) => h("option", { value }, t(`replay.viewer.${value}`))),
    );
    return [
      h("div", { class: "replay-map" }, board.element),
      controls(timeline, { step, moment, running }, { seek, advance }),
      h(
        "div",
        { class: "replay-side" },
        h("header", {}, h("h1", {}, title), outcome && h("p", {}, t(`outcome.${outcome.winner}.${outcome.reason}`))),
        h(
          "div",
          { class: "row" },
          h("label", { class: "row" }, t("replay.viewpoint"), viewpoint),
          fire.button,
          frames.length > 1 && h("button", { type: "button", onclick: reporting(playFromHere) }, t("review.play-from")),
          frames.length > 1 && h("button", { type: "button", onclick: reporting(edit) }, t("setting-up.from-replay")),
          h("button", { type: "button", "aria-haspopup": "dialog", onclick: exportGame }, t("export.open")),
          notebook.about.can_share &&
            h("button", { type: "button", "aria-haspopup": "dialog", onclick: reporting(share) }, t("notes.share")),
        ),
        notes.element,
        review.element,
        chart.element,
        h("section", { class: "replay-turn" }, h("h2", {}, moment), turnLog()),
      ),
    ];
  }

  function turnLog() {
    const { start, end } = timeline.turnAt(step);
    const lines = timeline.entries.slice(start, end).map(({ sentence, event }, n) => {
      const after = start + n + 1;
      const state = { "aria-current": after === step && "step", class: after > step ? "ahead" : null };
      const line = h("button", { type: "button", ...state, onclick: () => seek(after) }, sentence);
      return h("li", { class: event.side }, line);
    });
    return h("ol", { class: "replay-log", "aria-label": t("replay.log") }, lines);
  }

  const title = t("replay.title", { title: scenario.names.title });
  setTitle(title);
  root.classList.add("full", "replay");
  draw();
  const fights = timeline.entries.filter(({ event }) => event.kind === "close-combat");
  const objectives = frames.flatMap(({ view }) => view.objectives.map(({ area }) => area));
  board.focus({ positions: fights.flatMap(({ places }) => places.positions), areas: objectives }, { zoom: true });
  if (/^\d+$/.test(start)) seekPhase(Math.min(Number(start), frames.length - 1));
  else seek(0);
  review.start(start === "review");
  return () => {
    review.close();
    notebook.onStatus = () => {};
    notebook.storeAfter(0);
    plays += 1;
    board.destroy();
  };
}
