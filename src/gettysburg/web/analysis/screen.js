// #/analysis/ID/SIDE: both sides' moves, tried in a game that is imagined from one player's view.

import { failedWith } from "../client/api.js";
import { askGame } from "../client/games.js";
import { Battle } from "../game/battle.js";
import { reporting } from "../lib/announce.js";
import { fill, h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";

/** @import { Commands } from "../game/types.js" */
/** @import { Analysed, ScenarioData, ClientState } from "../client/types.js" */

/** The whole log is asked for from here on, which is none of it. */
const NO_LOG = 1_000_000;

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id, seat]) {
  const [scenario] = await Promise.all([
    askGame("GET", id, "scenario"),
    useStyles(new URL("analysis.css", import.meta.url)),
  ]);
  const analysis = new Analysis(id, seat, scenario);
  root.classList.add("full");
  root.append(h("h1", { class: "visually-hidden" }, t("analysis.title")), analysis.stage);
  setTitle(t("analysis.title"));
  await analysis.start();
  return () => analysis.close();
}

class Analysis {
  stage = h("div", { class: "game-stage analysis" });
  #sequence = 0;
  #guess = 0;
  /** The actions after each of the player's steps, so that one Undo takes back a whole shortcut. @type {string[][]} */
  #steps = [];
  /** @type {Battle | undefined} */
  #battle;
  #note = "";
  #banner = h("section", { class: "analysis-banner", "aria-label": t("analysis.title") });

  /** @param {string} id @param {string} seat @param {ScenarioData} scenario */
  constructor(id, seat, scenario) {
    this.id = id;
    this.seat = seat;
    this.scenario = scenario;
  }

  /** From the game's present position. */
  async start(note = t("analysis.note")) {
    /** @type {ClientState} */
    const state = await askGame("GET", this.id, "state", undefined, { query: { seat: this.seat, since: NO_LOG } });
    this.#sequence = state.sequence;
    /** @type {Analysed} */
    const opening = await this.#ask("", { actions: [] });
    if (!this.stage.isConnected) return;
    this.close();
    this.#steps = [];
    this.#note = note;
    this.#drawBanner(opening);
    this.#battle = new Battle(this.scenario, opening, this.#commands(), { banner: this.#banner });
    fill(this.stage, this.#battle.element);
    this.#battle.focus();
  }

  close() {
    this.#battle?.destroy();
  }

  /** @param {Analysed} analysed */
  #drawBanner({ chance }) {
    const union = Math.round(100 * chance);
    const reading = t("review.reading", { union, confederate: 100 - union });
    const again = reporting(() => this.start());
    const guess = reporting(() => {
      this.#guess += 1;
      return this.start(t("analysis.guessed"));
    });
    render(this.#banner, () => [
      h(
        "div",
        { class: "analysis-head" },
        h("h2", {}, t("analysis.title")),
        h("p", { class: "analysis-chance" }, reading),
      ),
      h("p", { class: "analysis-note" }, this.#note),
      h(
        "div",
        { class: "row" },
        h("button", { type: "button", onclick: again }, t("analysis.again")),
        h("button", { type: "button", onclick: guess }, t("analysis.guess")),
        h("a", { class: "button", href: `#/game/${this.id}` }, t("analysis.back")),
      ),
    ]);
  }

  /** @returns {Commands} */
  #commands() {
    return {
      act: (action) => this.#go(this.#steps, { action }),
      carryOut: (shortcut) => this.#go(this.#steps, { shortcut }),
      undo: () => this.#go(this.#steps.slice(0, -1)),
      plan: (wish) => this.#ask("/plan", { wish }),
      whyNot: (action) => this.#ask("/why-not", { action }),
      hint: () => this.#ask("/hint"),
      threats: () => this.#ask("/threats"),
      forecast: () => this.#ask("/forecast"),
    };
  }

  /** @param {string[][]} steps @param {object} [next] */
  async #go(steps, next) {
    const battle = this.#battle;
    try {
      /** @type {Analysed} */
      const reached = await this.#ask("", { actions: steps.at(-1) ?? [], ...next });
      if (battle !== this.#battle) return false;
      this.#steps = next ? [...steps, reached.actions] : steps;
      this.#drawBanner(reached);
      battle?.update(reached);
      return true;
    } catch (error) {
      if (!failedWith(error, "stale")) throw error;
      await this.start(t("analysis.moved-on"));
      return false;
    }
  }

  /** @param {string} route @param {object} [more] */
  #ask(route, more) {
    const variation = { sequence: this.#sequence, guess: this.#guess, actions: this.#steps.at(-1) ?? [] };
    return askGame("POST", this.id, `analysis${route}`, { ...variation, ...more }, { query: { seat: this.seat } });
  }
}
