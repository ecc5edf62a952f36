// The game screen's heart: it shows a situation, and turns clicks into commands. The tutorial uses it too.

import { createBoard } from "../board/board.js";
import { messageOf } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { parseAction } from "./actions.js";
import { Desk } from "./desk.js";
import { Framing, hintedPlaces } from "./framing.js";
import { Marks } from "./marks.js";
import { Notice } from "./notice.js";
import { offerFor } from "./offers/index.js";
import { Panels } from "./panels/index.js";
import { combatReport, Playback, recapStart, speak, worthWatching } from "./playback.js";
import { Tools } from "./tools.js";
import { aboutToken } from "./tray.js";

/** @import { Places, Spot } from "../board/types.js" */
/** @import { ScenarioData, Situation } from "../lib/types.js" */
/** @import { Action } from "./actions.js" */
/** @import { Choice, Commands, Extras, Offer, Selection } from "./types.js" */

const STYLES = ["layout", "desk", "attack", "bar", "panels", "log", "screen"];
await Promise.all(STYLES.map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))));

export class Battle {
  /** The latest, with the whole log. @type {Situation} */
  #situation;
  /** How much of the log the map has shown. */
  #told;
  /** @type {Selection} */
  #selection = {};
  /** @type {Action[]} */
  #earlier = [];
  /** @type {Offer} */
  #offer = {};
  #busy = false;
  #closing = new AbortController();
  #scenario;
  #commands;
  #onSettled;
  #marks;
  #framing;
  #playback;
  #desk;
  #tools;
  #panels;
  #notice = new Notice(() => this.#dismiss());

  /** @param {ScenarioData} scenario @param {Situation} situation @param {Commands} commands @param {Extras} extras */
  constructor(scenario, situation, commands, { banner, onSettled } = {}) {
    this.#scenario = scenario;
    this.#situation = situation;
    this.#told = situation.log.length;
    this.#commands = commands;
    this.#onSettled = onSettled;
    this.board = createBoard(scenario, {
      onPick: (spot) => this.#pick(spot),
      onPoint: (spot) => this.#marks.point(spot),
    });
    this.#marks = new Marks(this.board);
    this.#framing = new Framing(this.board, situation.view);
    this.#playback = new Playback(
      this.board,
      () => this.#situation.log,
      (shown) => {
        this.#desk.narrate(shown[shown.length - 1].sentence);
        this.#panels.log.show(shown);
      },
    );
    const glance = (/** @type {Places | null} */ places) => this.#marks.glance(places);
    this.#panels = new Panels(scenario, (places) => this.showPlaces(places), glance);
    this.#desk = new Desk(scenario, this.board.element, {
      choose: (choice) => this.#choose(choice),
      aboutToken: (id) => this.#explain(id),
      glance,
    });
    this.#tools = new Tools(situation.view.viewer !== "spectator", {
      undo: () => this.#choose({ undo: true }),
      hint: commands.hint && (() => this.#work(() => this.#hint())),
      recap: commands.rewind && (() => this.replayFrom(recapStart(this.#situation.log, this.#situation.view.viewer))),
      fire: (shown) => this.#marks.showEnemyFire(shown),
      panels: (shown) => this.element.classList.toggle("reading", shown),
    });
    this.element = this.#layOut(banner);
    addEventListener("keydown", (event) => this.#press(event), { signal: this.#closing.signal });
    this.#settle();
  }

  /** Shows what happened since the last situation, and then this one. @param {Situation} situation with the whole log */
  update(situation) {
    // Playing one of two like tokens leaves the legal actions as they were.
    const moved = situation.log.length !== this.#told || String(situation.legal) !== String(this.#situation.legal);
    if (moved) this.#selection = {};
    this.#situation = situation;
    if (this.#playback.active) return;
    if (worthWatching(situation.log.slice(this.#told), situation.view.viewer)) this.#play();
    else this.#settle();
  }

  /** Goes back to an entry of the log, and plays from there. @param {number | null} index */
  async replayFrom(index) {
    if (index === null || this.#playback.active) return;
    await this.#work(async () => {
      const frame = await this.#commands.rewind?.(index);
      if (!frame || this.#playback.active) return;
      this.board.show(frame.view, frame.log);
      this.#told = index;
      this.#play();
    });
  }

  /** Rings some places and brings them into sight. @param {Places} places */
  showPlaces(places) {
    this.#tools.closePanels();
    this.#marks.ring(places);
    this.board.focus(places);
  }

  /** Rings some places until others are pinned. @param {Places} places */
  pin(places) {
    this.#marks.pin(places);
  }

  /** Puts the focus where the next choice is made. */
  focus() {
    this.#desk.focus();
  }

  destroy() {
    this.#closing.abort();
    this.#playback.skip();
    this.#panels.destroy();
    this.board.destroy();
    this.element.remove();
  }

  /** @param {HTMLElement} [banner] */
  #layOut(banner) {
    const desk = this.#desk;
    const panels = this.#panels;
    return h(
      "div",
      { class: "game" },
      h(
        "div",
        { class: "game-centre" },
        panels.strip,
        desk.prompt,
        h("div", { class: "game-map" }, this.board.element, this.#notice.element),
        h("div", { class: "game-bar" }, desk.tray, this.#tools.element),
      ),
      h("div", { class: "game-side" }, h("div", { class: "game-banner" }, banner), desk.choices, panels.tabs.element),
      panels.column,
    );
  }

  async #play() {
    const playing = this.#playback.play(this.#told);
    this.#offer = {};
    this.#notice.clear();
    this.#marks.ring({});
    this.#marks.show(null);
    this.board.light([]);
    this.#tools.enable({ undo: false, hint: false, recap: false });
    this.#desk.watch(() => this.#playback.skip());
    this.#markBusy();
    await playing;
    if (!this.#closing.signal.aborted) this.#settle();
  }

  #settle() {
    const situation = this.#situation;
    const { view, legal, log } = situation;
    const fresh = log.slice(this.#told);
    this.#told = log.length;
    if (!legal[0]?.startsWith("to ")) this.#earlier = legal.map(parseAction);
    speak(fresh);
    this.board.show(view);
    this.#panels.show(situation);
    this.#marks.show(situation);
    this.#drawOffer();
    this.#desk.report(combatReport(fresh));
    this.#markBusy();
    this.#onSettled?.();
  }

  #drawOffer() {
    const situation = this.#situation;
    const { view, preview, legal, log, can_undo } = situation;
    const offer = offerFor({
      view,
      preview,
      legal: legal.map(parseAction),
      earlier: this.#earlier,
      canUndo: can_undo,
      selection: this.#selection,
      names: this.#scenario.names,
      geometry: this.board.geometry,
    });
    this.#offer = offer;
    this.#notice.clear();
    this.board.light(offer.lit ?? []);
    this.#marks.ring(offer.ringed ?? {});
    this.#tools.enable({ undo: can_undo, hint: legal.length > 0, recap: recapStart(log, view.viewer) !== null });
    this.#desk.show(situation, offer, this.#selection);
    this.#framing.follow(view, offer);
  }

  /** @param {Spot} spot */
  #pick(spot) {
    const { instead, unlit } = this.#offer;
    const own = this.#situation.legal.length > 0 && spot.block?.id;
    if (this.#playback.active) this.#playback.skip();
    else if (spot.target) this.#choose(instead?.(spot) ?? /** @type {Choice} */ (spot.target));
    else this.#choose(unlit ? unlit(spot) : own ? { whyNot: `march ${own}` } : null);
  }

  /** @param {Choice | null} choice */
  #choose(choice) {
    if (!choice || this.#busy || this.#playback.active) return;
    const { select, undo, action, whyNot } = choice;
    if (!whyNot) this.#tools.closePanels();
    if (select) {
      this.#selection = select;
      this.#drawOffer();
    }
    if (!undo && !action && !whyNot) return;
    this.#work(async () => {
      if (undo && !(await this.#commands.undo())) return;
      if (action) await this.#act(action);
      if (whyNot) this.#notice.say((await this.#commands.whyNot(whyNot)).sentence);
    });
  }

  /** @param {string} action @returns {Promise<boolean>} whether it was played */
  async #act(action) {
    const slip = this.#situation.preview.slips[action];
    const question = slip && {
      title: t(`play.slip.${slip}.title`),
      message: t(`play.slip.${slip}.message`),
      confirm: t(`play.slip.${slip}.confirm`),
      cancel: t("play.slip.cancel"),
    };
    if (question && !(await ask(question))) return false;
    return this.#commands.act(action);
  }

  /** @param {string} token */
  #explain(token) {
    const { sentence, positions } = aboutToken(token, this.#situation.view, this.#scenario);
    this.#notice.say(sentence);
    this.#marks.ring({ positions });
  }

  async #hint() {
    const asked = this.#situation;
    this.#notice.say(t("play.thinking"));
    const hint = await this.#commands.hint?.();
    if (!hint) return this.#notice.clear();
    const follow = () =>
      this.#work(async () => {
        for (const action of hint.actions) if (!(await this.#act(action))) return;
      });
    this.#notice.say(hint.sentence, h("button", { type: "button", onclick: follow }, t("play.hint.follow")));
    this.showPlaces(hintedPlaces(hint.actions.map(parseAction), asked.view));
    this.#desk.suggest(parseAction(hint.actions[0]));
  }

  /** One request at a time: a click that comes meanwhile was aimed at what is about to change. @param {() => Promise<void>} work */
  async #work(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#markBusy();
    try {
      await work();
    } catch (error) {
      this.#notice.say(messageOf(error));
    }
    this.#busy = false;
    this.#markBusy();
  }

  #markBusy() {
    this.element.toggleAttribute("data-busy", this.#busy || this.#playback.active);
  }

  #dismiss() {
    this.#drawOffer();
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #press({ key, target }) {
    if (key !== "Escape" || document.querySelector("dialog[open]") || target instanceof HTMLInputElement) return;
    if (this.#playback.active) this.#playback.skip();
    else if (this.#tools.closePanels()) this.focus();
    else {
      const back = this.#offer.buttons?.find(({ tone }) => tone === "back");
      if (back) this.#choose(back);
      else this.#dismiss();
    }
  }
}
