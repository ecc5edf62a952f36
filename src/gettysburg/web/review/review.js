// The review, beside the replay: its progress, its graph and its turning points.

import { messageOf } from "../client/api.js";
import { askGame } from "../client/games.js";
import { announce, reporting } from "../lib/announce.js";
import { fill, h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { moment } from "../replay/timeline.js";
import { createGraph } from "./graph.js";

/** @import { Frame, ScenarioData, SideName, Sketch, ToldPoint, ToldReview } from "../client/types.js" */

/**
 * @typedef {object} Player What the review asks of the replay. Places in the game are frames.
 * @property {(frame: number) => void} seek
 * @property {(frame: number, side: SideName, sketch: Sketch) => Promise<void>} draw shows a plan on that side's view
 * @property {(from: number, to: number) => void} watch
 */

await useStyles(new URL("review.css", import.meta.url));

export class Review {
  #status = h("div", { class: "review-status" });
  #figure = h("div", {});
  #list = h("ol", { class: "review-points", "aria-label": t("review.points") });
  #heading = h("h2", { tabindex: -1 }, t("review.title"));
  element = h("section", { class: "review" }, this.#heading, this.#figure, this.#status, this.#list);
  /** @type {ReturnType<typeof createGraph> | undefined} */
  #graph;
  /** @type {HTMLDetailsElement[]} */
  #cards = [];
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
      if (!review.chances.length) return this.#offer(t("review.start"), h("p", {}, t("review.about")));
      for (this.#show(review); review.progress < 1 && !this.#closed; this.#show(review))
        review = await askGame("POST", this.id, "review");
      if (wanted && !this.#closed) announce(t("review.done", { count: review.points.length }));
    } catch (error) {
      this.#offer(t("shell.try-again"), h("p", { class: "problem", role: "alert" }, messageOf(error)));
    }
  }

  /** @param {number} frame */
  mark(frame) {
    this.#frame = frame;
    this.#graph?.mark(frame);
  }

  /** The map no longer shows a plan. */
  unpress() {
    for (const button of this.#list.querySelectorAll("[aria-pressed]")) button.ariaPressed = "false";
  }

  close() {
    this.#closed = true;
  }

  /** @param {string} label @param {HTMLElement} words */
  #offer(label, words) {
    const onclick = () => {
      this.#heading.focus();
      this.#showProgress(0);
      this.start(true);
    };
    fill(this.#status, words, h("button", { type: "button", class: "primary", onclick }, label));
  }

  /** @param {number} value */
  #showProgress(value) {
    fill(this.#status, h("label", {}, t("review.working"), h("progress", { value })));
  }

  /** @param {ToldReview} review */
  #show({ progress, chances, points }) {
    if (!this.#graph) {
      const open = (/** @type {number} */ index) => this.#open(index);
      this.#graph = createGraph(chances, this.frames, this.scenario, { seek: this.player.seek, open });
      this.#graph.mark(this.#frame);
      fill(this.#figure, this.#graph.element);
      this.element.classList.add("begun");
    }
    if (progress < 1) this.#showProgress(progress);
    else fill(this.#status, !points.length && h("p", {}, t("review.no-points")));
    this.#graph.badge(points);
    for (const point of points.slice(this.#cards.length)) {
      this.#cards.push(this.#card(point, chances));
      this.#list.append(h("li", { class: point.side }, this.#cards.slice(-1)));
    }
  }

  /** @param {number} index */
  #open(index) {
    const card = this.#cards[index];
    if (card.open) this.#turnTo(card);
    card.open = true;
  }

  /** @param {HTMLDetailsElement} card */
  #turnTo(card) {
    for (const other of this.#cards) other.open = other === card;
    card.scrollIntoView({ block: "nearest" });
    card.querySelector("button")?.click();
  }

  /** @param {ToldPoint} point @param {number[]} chances */
  #card(point, chances) {
    const { phase, decision, side, judgement, advised, advice } = point;
    const [before, after] = [phase, phase + 1].map((at) =>
      Math.round(100 * (side === "union" ? chances[at] : 1 - chances[at])),
    );
    const when = (/** @type {number} */ frame) => moment(this.frames[frame].view.clock, this.scenario);
    /** @param {string} label @param {Sketch} sketch */
    const drawing = (label, sketch) => {
      const onclick = reporting(async () => {
        await this.player.draw(decision, side, sketch);
        button.ariaPressed = "true";
      });
      const button = h("button", { type: "button", "aria-pressed": false, onclick }, label);
      return button;
    };
    const orders = advice.map((order) => h("li", {}, order));
    const card = h(
      "details",
      {},
      h(
        "summary",
        {},
        h("b", { class: "review-number" }, this.#cards.length + 1),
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
    card.addEventListener("toggle", () => card.open && this.#turnTo(card));
    return card;
  }
}
