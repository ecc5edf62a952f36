// The review, beside the replay: its progress, its graph and its turning points.

import { messageOf } from "../client/api.js";
import { askGame } from "../client/games.js";
import { announce, reporting } from "../lib/announce.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { moment } from "../replay/timeline.js";
import { graph } from "./graph.js";

/** @import { Frame, ScenarioData, SideName, Sketch, ToldPoint, ToldReview } from "../client/types.js" */

/**
 * @typedef {object} Player What the review asks of the replay. Places in the game are frames.
 * @property {(frame: number) => void} seek
 * @property {(frame: number, side: SideName, sketch: Sketch) => Promise<void>} draw shows a plan on that side's view
 * @property {(from: number, to: number) => void} watch
 */

await useStyles(new URL("review.css", import.meta.url));

export class Review {
  element = h("section", { class: "review" });
  /** What there is of it so far. @type {ToldReview | null} */
  #review = null;
  /** @type {"loading" | "offered" | "working" | "done" | "failed"} */
  #status = "loading";
  #failure = "";
  /** The turning point whose card is open. @type {number | null} */
  #opened = null;
  /** The plan that the map shows. @type {string | null} */
  #drawn = null;
  #frame = 0;
  #closed = false;

  /** @param {string} id @param {Frame[]} frames @param {ScenarioData} scenario @param {Player} player */
  constructor(id, frames, scenario, player) {
    this.id = id;
    this.frames = frames;
    this.scenario = scenario;
    this.player = player;
  }

  /** Shows what is kept, and if that is not all, works on or offers to. @param {boolean} wanted */
  async start(wanted) {
    try {
      /** @type {ToldReview} */
      let review = await askGame(wanted ? "POST" : "GET", this.id, "review");
      if (!review.chances.length) return this.#become("offered");
      for (; review.progress < 1 && !this.#closed; review = await askGame("POST", this.id, "review"))
        this.#become("working", review);
      this.#become("done", review);
      if (wanted && !this.#closed) announce(t("review.done", { count: review.points.length }));
    } catch (error) {
      this.#failure = messageOf(error);
      this.#become("failed");
    }
  }

  /** The map has moved to a frame, and so shows no plan. @param {number} frame */
  mark(frame) {
    [this.#frame, this.#drawn] = [frame, null];
    this.#draw();
  }

  close() {
    this.#closed = true;
  }

  /** @param {"offered" | "working" | "done" | "failed"} status */
  #become(status, review = this.#review) {
    [this.#status, this.#review] = [status, review];
    this.#draw();
  }

  #draw() {
    const review = this.#review;
    const handlers = { seek: this.player.seek, open: (/** @type {number} */ index) => this.#open(index) };
    const cards = () => review?.points.map((point, index) => this.#card(point, index, review.chances));
    this.element.classList.toggle("begun", review !== null);
    render(this.element, () => [
      h("h2", { tabindex: -1 }, t("review.title")),
      review && graph(review, this.#frame, this.frames, this.scenario, handlers),
      h("div", { class: "review-status" }, this.#statusView()),
      h("ol", { class: "review-points", "aria-label": t("review.points") }, cards()),
    ]);
  }

  #statusView() {
    const onclick = () => {
      this.element.querySelector("h2")?.focus();
      this.#become("working");
      this.start(true);
    };
    const start = (/** @type {string} */ label) => h("button", { type: "button", class: "primary", onclick }, label);
    switch (this.#status) {
      case "offered":
        return [h("p", {}, t("review.about")), start(t("review.start"))];
      case "working":
        return h("label", {}, t("review.working"), h("progress", { value: this.#review?.progress ?? 0 }));
      case "failed":
        return [h("p", { class: "problem", role: "alert" }, this.#failure), start(t("shell.try-again"))];
      default:
        return this.#review?.points.length === 0 && h("p", {}, t("review.no-points"));
    }
  }

  /** Opens a card and shows its first plan, or with null closes it. @param {number | null} index */
  #open(index) {
    this.#opened = index;
    this.#draw();
    const card = this.element.querySelector("details[open]");
    card?.scrollIntoView({ block: "nearest" });
    card?.querySelector("button")?.click();
  }

  /** @param {ToldPoint} point @param {number} index @param {number[]} chances */
  #card(point, index, chances) {
    const { phase, decision, side, judgement, advised, advice } = point;
    const [before, after] = [phase, phase + 1].map((at) =>
      Math.round(100 * (side === "union" ? chances[at] : 1 - chances[at])),
    );
    const when = (/** @type {number} */ frame) => moment(this.frames[frame].view.clock, this.scenario);
    /** @param {string} label @param {Sketch} sketch */
    const drawing = (label, sketch) => {
      const onclick = reporting(async () => {
        await this.player.draw(decision, side, sketch);
        this.#drawn = `${index} ${label}`;
        this.#draw();
      });
      return h("button", { type: "button", "aria-pressed": this.#drawn === `${index} ${label}`, onclick }, label);
    };
    const open = index === this.#opened;
    /** @param {MouseEvent} event */
    const toggle = (event) => {
      event.preventDefault();
      this.#open(open ? null : index);
    };
    const orders = advice.map((order) => h("li", {}, order));
    const card = h(
      "details",
      { open },
      h(
        "summary",
        { onclick: toggle },
        h("b", { class: "review-number" }, index + 1),
        h("strong", {}, when(phase)),
        " ",
        h("span", { class: `review-judgement ${judgement}` }, t(`review.judgement.${judgement}`)),
        " ",
        h("span", { class: "review-swing" }, t("review.swing", { side: t(`side.${side}`), before, after })),
        " ",
        h("span", { class: "review-happened" }, point.happened),
      ),
      h("p", {}, point.verdict),
      advice.length > 0 && [h("h3", {}, t(`review.plan.${side}`, { moment: when(decision) })), h("ul", {}, orders)],
      h(
        "div",
        { class: "row" },
        advised && drawing(t("review.show-advice"), advised),
        drawing(t("review.show-made"), point.made),
        h("button", { type: "button", onclick: () => this.player.watch(decision, phase + 1) }, t("review.watch")),
      ),
    );
    return h("li", { class: point.side }, card);
  }
}
