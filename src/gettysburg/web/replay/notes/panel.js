/** The notes beside the replay: those of the phase that is shown, the pen, and the list of all that are noted. */

import { usesKeys } from "../../board/input/keyboard.js";
import { announce, toast } from "../../lib/announce.js";
import { h, render, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { anchorOf, drawnOn, withDrawing } from "./drawings.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Spot, Target } from "../../board/types.js" */
/** @import { Anchor, Drawing, Note } from "../../client/types.js" */
/** @import { Notebook } from "./notebook.js" */

/**
 * @typedef {object} Player What the notes ask of the replay.
 * @property {number} phases How many there are.
 * @property {(phase: number) => string} nameOf
 * @property {(phase: number) => void} seek
 * @property {() => void} pause
 */

await useStyles(new URL("notes.css", import.meta.url));

/** @type {Drawing["colour"][]} */
const COLOURS = ["green", "union", "confederate"];

export class NotesPanel {
  element = h("section", { class: "notes" });
  #phase = -1;
  /** @type {"arrow" | "ring" | null} */
  #tool = null;
  #colour = COLOURS[0];
  /** Of an arrow that waits for its end. @type {Anchor | null} */
  #start = null;
  #startsOpen;

  /** @param {Notebook} notebook @param {Board} board @param {Player} player */
  constructor(notebook, board, player) {
    this.notebook = notebook;
    this.board = board;
    this.player = player;
    this.#startsOpen = notebook.noted.length > 0;
    this.element.hidden = !notebook.writable && !this.#startsOpen;
    notebook.onStatus = () => this.#draw();
    for (const element of [this.element, board.element]) {
      element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#tool && this.#putDown());
    }
  }

  /** @param {number} phase */
  show(phase) {
    if (phase === this.#phase) return;
    this.#phase = phase;
    this.#take(null);
  }

  /** @param {Spot} spot */
  pick(spot) {
    if (!this.#tool) return;
    const end = anchorOf(spot);
    if (this.#tool === "arrow" && !this.#start) {
      this.#start = end;
      announce(t("notes.prompt.end"));
      return this.#draw(end);
    }
    const before = this.notebook.own(this.#phase).drawings;
    const drawings = withDrawing(before, { start: this.#start ?? end, end, colour: this.#colour });
    const count = this.notebook.about.most_drawings;
    this.#start = null;
    if (drawings.length > count) toast(t("notes.too-many", { count }));
    else announce(drawings.length < before.length ? t("notes.erased") : t("notes.drawn"));
    this.#change({ drawings: drawings.slice(0, count) });
  }

  /** An arrow that has its start follows the pointer. @param {Spot | null} spot */
  point(spot) {
    if (this.#start) this.#drawOnMap(spot ? anchorOf(spot) : this.#start);
  }

  /** @param {Partial<Note>} change */
  #change(change) {
    this.notebook.change(this.#phase, change);
    this.#draw();
  }

  /** The keys go from one lit place to the next, so for them every place is lit, unseen. @param {"arrow" | "ring" | null} tool */
  #take(tool) {
    const { areas, positions } = this.board.geometry.board;
    const keyed = Boolean(tool) && usesKeys();
    /** @type {() => Target[]} */
    const everywhere = () => [
      ...areas.map(({ id }) => /** @type {Target} */ ({ kind: "area", area: id })),
      ...positions.map(({ id }) => /** @type {Target} */ ({ kind: "position", position: id })),
    ];
    [this.#tool, this.#start] = [tool, null];
    this.board.light(keyed ? everywhere() : []);
    this.board.element.classList.toggle("notes-drawing", Boolean(tool));
    this.#draw();
    if (tool) announce(t(`notes.prompt.${tool}`));
    if (keyed) this.board.element.focus();
  }

  #putDown() {
    const button = this.element.querySelector(`.notes-${this.#tool}`);
    this.#take(null);
    if (button instanceof HTMLElement) button.focus();
  }

  /** @param {Anchor | null} pointed */
  #drawOnMap(pointed) {
    const { notebook, board } = this;
    const drawings = [...notebook.others(this.#phase), notebook.own(this.#phase)].flatMap((note) => note.drawings);
    if (this.#start && pointed) drawings.push({ start: this.#start, end: pointed, colour: this.#colour });
    board.overlay({ drawn: drawings.map((drawing) => drawnOn(drawing, board.geometry)) });
  }

  #draw(pointed = this.#start) {
    this.#drawOnMap(pointed);
    const { notebook, player } = this;
    const { noted } = notebook;
    const quotations = notebook
      .others(this.#phase)
      .filter(({ text }) => text)
      .map(({ author, text }) =>
        h("blockquote", {}, h("p", { dir: "auto" }, text), h("cite", { dir: "auto" }, author)),
      );
    render(this.element, () => [
      h(
        "details",
        { open: this.#startsOpen, ontoggle: ({ currentTarget }) => currentTarget.open || this.#take(null) },
        h("summary", {}, noted.length ? t("notes.title.counted", { number: noted.length }) : t("notes.title")),
        h(
          "div",
          { class: "notes-body" },
          h(
            "div",
            { class: "notes-phase" },
            this.#stepper(-1),
            h("h2", {}, player.nameOf(this.#phase)),
            this.#stepper(1),
          ),
          quotations,
          notebook.writable && this.#editor(),
          h(
            "ul",
            { class: "notes-list", "aria-label": t("notes.list") },
            noted.map((phase) => this.#listed(phase)),
          ),
        ),
      ),
      notebook.problem && h("p", { class: "problem", role: "alert" }, t("notes.unstored"), " ", notebook.problem),
    ]);
  }

  /** @param {1 | -1} way */
  #stepper(way) {
    const [to, label] = [this.#phase + way, way > 0 ? t("notes.next") : t("notes.previous")];
    const exists = to >= 0 && to < this.player.phases;
    const onclick = () => exists && this.player.seek(to);
    const attributes = { type: "button", "aria-label": label, title: label, "aria-disabled": !exists, onclick };
    return h("button", attributes, way > 0 ? "›" : "‹");
  }

  /** @param {number} phase */
  #listed(phase) {
    const marked = [this.notebook.own(phase), ...this.notebook.others(phase)].some((note) => note.marked);
    const star = marked && h("span", { role: "img", "aria-label": t("notes.marked") }, "★");
    const attributes = {
      type: "button",
      "aria-current": phase === this.#phase,
      onclick: () => this.player.seek(phase),
    };
    return h("li", { key: phase }, h("button", attributes, star, this.player.nameOf(phase)));
  }

  #editor() {
    const { notebook } = this;
    const { text, marked, drawings } = notebook.own(this.#phase);
    /** @param {"arrow" | "ring"} tool */
    const toolButton = (tool) => {
      const onclick = () => {
        this.player.pause();
        this.#take(tool === this.#tool ? null : tool);
      };
      const attributes = { type: "button", class: `notes-${tool}`, "aria-pressed": tool === this.#tool, onclick };
      return h("button", attributes, t(`notes.tool.${tool}`));
    };
    /** @param {Drawing["colour"]} colour */
    const swatch = (colour) => {
      const [label, checked] = [t(`notes.colour.${colour}`), colour === this.#colour];
      const onchange = () => {
        this.#colour = colour;
        this.#draw();
      };
      return h("input", {
        type: "radio",
        name: "colour",
        class: colour,
        "aria-label": label,
        title: label,
        checked,
        onchange,
      });
    };
    const erase = () => drawings.length && this.#change({ drawings: drawings.slice(0, -1) });
    const mark = () => this.#change({ marked: !marked });
    const kept = notebook.about.shared ? t("notes.shared") : t("notes.private");
    return [
      h("textarea", {
        rows: 3,
        dir: "auto",
        maxlength: notebook.about.note_length,
        value: text,
        "aria-label": t("notes.text"),
        placeholder: t("notes.text"),
        // The phase must not change under the writer's hands.
        onfocus: this.player.pause,
        oninput: ({ currentTarget }) => this.#change({ text: currentTarget.value }),
        onblur: () => notebook.storeAfter(0),
      }),
      h(
        "div",
        { class: "row" },
        toolButton("arrow"),
        toolButton("ring"),
        h("div", { class: "notes-colours", role: "radiogroup", "aria-label": t("notes.colour") }, COLOURS.map(swatch)),
        h("button", { type: "button", "aria-disabled": !drawings.length, onclick: erase }, t("notes.erase")),
      ),
      this.#tool && h("p", { class: "notice" }, t(`notes.prompt.${this.#start ? "end" : this.#tool}`)),
      h(
        "div",
        { class: "row" },
        h("button", { type: "button", "aria-pressed": marked, onclick: mark }, t("notes.mark")),
        h("small", { class: "muted notes-status" }, notebook.isStored ? kept : t("notes.storing")),
      ),
    ];
  }
}
