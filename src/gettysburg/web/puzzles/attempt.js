// A puzzle in the game screen.

import { get } from "../client/api.js";
import { openScript } from "../game/scripted.js";
import { announce, reporting } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { withRuleLinks } from "../rules/dialog.js";
import { drawHeader } from "../tutorial/panel.js";
import { markSolved } from "./progress.js";

/** @import { Reached, Scripted } from "../game/scripted.js" */
/** @import { PuzzleInfo, PuzzlePage, PuzzleState } from "../client/types.js" */

/** @param {HTMLElement} root @param {PuzzleInfo[]} puzzles @param {string} id */
export async function startPuzzle(root, puzzles, id) {
  /** @type {[Scripted<PuzzleState>, Reached<PuzzleState> | undefined]} */
  const [script, resumed] = await openScript(`api/puzzles/${encodeURIComponent(id)}`, "off-the-puzzle");
  if (!root.isConnected) return;
  const index = puzzles.findIndex((each) => each.id === id);
  const title = t("tutorial.heading", { number: index + 1, title: t(`puzzle.kind.${puzzles[index].kind}`) });
  setTitle(title);
  const attempt = new Attempt(script, id, title, puzzles[index + 1]);
  root.classList.add("full");
  root.append(h("h1", { class: "visually-hidden" }, t("puzzle.title")), attempt.stage);
  attempt.start(resumed);
  return () => script.close();
}

class Attempt {
  stage = h("div", { class: "game-stage puzzle-stage" });
  /** An answer that was shown does not count as found. A reload finds it shown still. */
  #revealed = Boolean(history.state?.revealed);
  #script;
  #id;
  #next;
  #title;
  #panel;

  /** @param {Scripted<PuzzleState>} script @param {string} id @param {string} title @param {PuzzleInfo} [next] */
  constructor(script, id, title, next) {
    this.#script = script;
    this.#id = id;
    this.#next = next;
    this.#title = title;
    this.#panel = h("section", { class: "lesson puzzle", "aria-label": title });
    this.stage.dataset.puzzle = id;
  }

  /** @param {Reached<PuzzleState>} [from] */
  start(from) {
    const script = this.#script;
    const commands = {
      act: (/** @type {string} */ action) => script.goTo([...script.answers, action]),
      whyNot: (/** @type {string} */ action) => script.whyNot(action),
      rewind: async (/** @type {number} */ index) => ({
        view: script.opening.presentation.view,
        log: script.latest.presentation.log.slice(0, index),
      }),
    };
    script.start(this.stage, commands, { banner: this.#panel, onSettled: () => this.#showPage() }, from);
    this.#showPage();
    script.battle?.board.focus({ positions: script.latest.page.ground }, { zoom: true });
    if (!script.latest.page.verdict) announce(script.latest.page.task);
  }

  #restart() {
    if (this.#script.waiting) return;
    this.#revealed = false;
    this.start();
  }

  async #reveal() {
    const { answers } = await get(`${this.#script.path}/solution`);
    if (this.#script.waiting || !this.stage.isConnected) return;
    this.start();
    await this.#script.goTo(answers, () => {
      this.#revealed = true;
    });
  }

  #showPage() {
    const { battle, latest } = this.#script;
    if (!battle) return;
    const { page } = latest;
    if (page.solved && !this.#revealed) markSolved(this.#id);
    this.#script.keepPlace(this.stage);
    history.replaceState({ ...history.state, revealed: this.#revealed }, "");
    this.stage.dataset.verdict = page.verdict ? (page.solved ? "solved" : "failed") : "";
    battle.pin({ positions: page.verdict ? [] : page.ringed });
    const { verdict } = page;
    render(this.#panel, () => [
      drawHeader(this.#title, () => this.#restart(), "#/puzzles", t("puzzle.all")),
      h(
        "div",
        { key: verdict, class: "lesson-words", tabindex: 0 },
        verdict ? this.#account(page, verdict) : this.#task(page),
      ),
      h("div", { class: "lesson-buttons" }, verdict && this.#waysOn(page)),
    ]);
    if (!page.verdict) return;
    battle.board.focus({ positions: page.ground }, { zoom: true });
    announce(page.verdict);
    /** @type {HTMLElement} */ (this.#panel.querySelector(".primary")).focus({ preventScroll: true });
  }

  /** @param {PuzzlePage} page */
  #task({ task, enemy }) {
    return [h("p", {}, task), enemy && h("p", { class: "muted" }, enemy)];
  }

  /** @param {PuzzlePage} page @param {string} verdict */
  #account({ account }, verdict) {
    return [
      h("p", { class: "puzzle-verdict" }, this.#revealed ? t("puzzle.revealed") : withRuleLinks(verdict)),
      account.length > 0 &&
        h(
          "ol",
          { class: "puzzle-account" },
          account.map((line) => h("li", {}, line)),
        ),
    ];
  }

  /** The first is the likeliest. @param {PuzzlePage} page */
  #waysOn({ solved }) {
    const button = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, look = "") =>
      h("button", { type: "button", class: look, onclick }, label);
    if (!solved) {
      const reveal = reporting(() => this.#reveal());
      return [button(t("puzzle.again"), () => this.#restart(), "primary"), button(t("puzzle.reveal"), reveal)];
    }
    const [href, label] = this.#next
      ? [`#/puzzles/${this.#next.id}`, t("puzzle.next")]
      : ["#/puzzles", t("puzzle.all")];
    return [
      h("a", { class: "button primary", href }, label),
      this.#revealed && button(t("puzzle.again"), () => this.#restart()),
    ];
  }
}
