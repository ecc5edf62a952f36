/** The map of the position: which block is selected, and what is being given a place. */

import { usesKeys } from "../../board/input/keyboard.js";
import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { blocksIn, blocksOf, placeBlock, turnStack } from "../forces/blocks.js";
import { DraftMap, piecesIn } from "../forms/map.js";

/** @import { How, Spot, Target } from "../../board/types.js" */
/** @import { ScenarioDraft } from "../types.js" */
/**
 * @typedef {object} Question What the map asks for.
 * @property {string} prompt
 * @property {Target[]} targets
 * @property {(document: ScenarioDraft, target: any) => unknown} answer
 * @property {() => void} [next] Once it is answered.
 */

/** Pixels that a press on a block's button must move to be a drag. */
const SLOP = 7;

export class Stage {
  /** A block's id. @type {string | undefined} */
  selected;
  map = new DraftMap({
    onPick: (spot, how) => this.#pick(spot, how),
    onPoint: (spot) => (this.#pointed = spot),
    onTurn: (position) => {
      this.turn(position);
      return true;
    },
  });
  /** It lapses if the draft changes. @type {(Question & { about: ScenarioDraft, from: Element | null }) | undefined} */
  #question;
  /** @type {Spot | null} */
  #pointed = null;
  /** @type {unknown[]} */
  #drawn = [];

  /** @param {import("../draft/draft.js").Draft} draft @param {() => void} redraw @param {() => void} onPicked A block was picked on the map. */
  constructor(draft, redraw, onPicked) {
    this.draft = draft;
    this.redraw = redraw;
    this.onPicked = onPicked;
  }

  /** @param {string | undefined} id */
  select(id) {
    [this.selected, this.#question] = [id, undefined];
    this.redraw();
    document.querySelector(".setting-up-block")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Question} question */
  ask(question) {
    const { board } = this.map;
    if (!board) return;
    const from = board.element === document.activeElement ? null : document.activeElement;
    this.#question = { ...question, about: this.draft.document, from };
    this.redraw();
    announce(question.prompt);
    board.element.focus({ preventScroll: true });
  }

  cancel() {
    const from = this.#question?.from;
    this.#question = undefined;
    this.redraw();
    if (from instanceof HTMLElement) from.focus({ preventScroll: true });
  }

  /** It gives up the question, or else goes back to the map. */
  escape() {
    if (this.#question) this.cancel();
    else this.map.board?.element.focus({ preventScroll: true });
  }

  /** Asks where a block stands. With `onward`, it then asks for the next of its command that has no place. @param {string} id */
  move(id, onward = false) {
    const { side, name, command } = this.#block(id);
    const friends = blocksOf(this.draft.document[side]).filter((each) => each.id !== id);
    const fits = (/** @type {{ position: number, front: number }} */ { position, front }) =>
      friends.every((each) => each.position !== position || each.front === front);
    this.select(id);
    this.ask({
      prompt: t("setting-up.where", { name }),
      targets: this.facings().filter(fits),
      answer: (document, target) => placeBlock(document, side, id, target),
      next: () => {
        const next = blocksIn(this.draft.document[side], command).find(({ place }) => place === "free");
        if (onward && next) this.move(next.id, true);
      },
    });
  }

  facings() {
    return (this.map.board?.geometry.board.positions ?? []).flatMap(({ id, faces }) =>
      faces.map(({ front }) => ({ kind: /** @type {const} */ ("facing"), position: id, front })),
    );
  }

  /** A mouse may carry a block from its button to the map. A finger there scrolls the list. @param {string} id @param {PointerEvent} press */
  carry(id, press) {
    if (press.pointerType !== "mouse" || press.button !== 0) return;
    const over = new AbortController();
    const until = { signal: over.signal };
    let lifted = false;
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      if (lifted || Math.hypot(clientX - press.clientX, clientY - press.clientY) < SLOP) return;
      lifted = true;
      this.move(id);
    };
    const drop = () => {
      over.abort();
      if (lifted && this.#pointed) this.#pick(this.#pointed, { dropped: true });
    };
    addEventListener("pointermove", follow, until);
    addEventListener("pointerup", drop, until);
    addEventListener("pointercancel", () => over.abort(), until);
  }

  /** Every block there turns about. @param {number} position @param {import("../../board/types.js").Side[]} sides */
  turn(position, sides = SIDES) {
    const faces = this.map.board?.geometry.board.positions[position].faces ?? [];
    this.draft.change((document) => {
      for (const force of sides.map((side) => document[side])) {
        const stack = force.placed?.find((each) => each.position === position);
        const other = stack && faces.find(({ front }) => front !== stack.front);
        if (other) turnStack(force, position, other.front);
      }
    });
  }

  view() {
    if (this.#question?.about !== this.draft.document) this.#question = undefined;
    this.#draw();
    const cancel = h("button", { type: "button", onclick: () => this.cancel() }, t("shell.cancel"));
    return [
      this.map.view(),
      this.#question && h("div", { class: "setting-up-prompt" }, h("strong", {}, this.#question.prompt), cancel),
    ];
  }

  destroy() {
    this.map.destroy();
  }

  #draw() {
    const { document, faults, verdict } = this.draft;
    const isNew = this.map.follow(document);
    const { board } = this.map;
    if (!board) return;
    board.overlay({ places: this.map.placesOf(verdict?.document === document ? faults : []) });
    // A verdict must not disturb a tap that waits to be confirmed.
    const state = [board, document, this.selected, this.#question];
    if (state.every((part, index) => part === this.#drawn[index])) return;
    this.#drawn = state;
    const pieces = piecesIn(document, this.selected);
    board.showPieces(pieces);
    board.light(
      this.#question?.targets ?? pieces.blocks.map(({ id }) => ({ kind: "block", id: id ?? "", drags: true })),
    );
    const held = pieces.blocks.flatMap(({ position }) => position ?? []);
    if (isNew) board.focus({ positions: held, areas: pieces.objectives.map(({ area }) => area) }, { zoom: true });
  }

  /** @param {Spot} spot @param {How} how */
  #pick({ target }, { grabbed, dropped }) {
    const question = this.#question;
    if (question && target) {
      this.cancel();
      this.draft.change((document) => question.answer(document, target));
      question.next?.();
    } else if (target?.kind === "block") {
      this.onPicked();
      if (grabbed) this.move(target.id);
      else this.select(target.id);
      if (usesKeys()) document.querySelector(".setting-up-block")?.querySelector("button")?.focus();
    } else if (!question || dropped) this.select(undefined);
  }

  /** @param {string} id */
  #block(id) {
    const all = SIDES.flatMap((side) => blocksOf(this.draft.document[side]).map((block) => ({ ...block, side })));
    return all.filter((block) => block.id === id)[0];
  }
}
