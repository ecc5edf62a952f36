// The game screen's heart: it shows a presentation, and turns clicks into commands. The tutorial uses it too.

import { createBoard } from "../board/board.js";
import { messageOf } from "../client/api.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isShortcut } from "../lib/repeated-input.js";
import { enemyOf } from "../lib/sides.js";
import { parseAction } from "./actions.js";
import { endsOf, Forecasts, overlaysOf } from "./coach.js";
import { Desk } from "./controls/desk.js";
import { Notice } from "./controls/notice.js";
import { isMeant } from "./controls/slips.js";
import { Tools } from "./controls/tools.js";
import { aboutToken } from "./controls/tray.js";
import { Framing, hintedPlaces } from "./map/framing.js";
import { Marks } from "./map/marks.js";
import { Plans } from "./map/plans.js";
import { offerFor } from "./offers/index.js";
import { Panels } from "./panels/index.js";
import { attackReports } from "./panels/report.js";
import { Playback, recapStart, speak, worthWatching } from "./playback.js";
import { discardsAutomatically } from "./settings.js";

/** @import { How, Places, Spot } from "../board/types.js" */
/** @import { ScenarioData } from "../client/types.js" */
/** @import { Choice, Commands, Extras, Offer, Playable, Selection } from "./types.js" */

const STYLES = ["layout", "desk", "attack", "bar", "panels", "log", "screen", "coach"];
await Promise.all(STYLES.map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))));

export class Battle {
  /** The latest, with the whole log. @type {Playable} */
  #presentation;
  /** How much of the log the map has shown. */
  #told;
  /** @type {Selection} */
  #selection = {};
  /** @type {Offer} */
  #offer = {};
  #busy = false;
  /** The latest request was an undo. */
  #undone = false;
  #closing = new AbortController();
  #scenario;
  #commands;
  #onSettled;
  #marks;
  #plans;
  #framing;
  #playback;
  #desk;
  #forecasts;
  #tools;
  #panels;
  #notice = new Notice(() => this.#dismiss());

  /** @param {ScenarioData} scenario @param {Playable} presentation @param {Commands} commands @param {Extras} extras */
  constructor(scenario, presentation, commands, { banner, onSettled } = {}) {
    this.#scenario = scenario;
    this.#presentation = presentation;
    this.#told = presentation.log.length;
    this.#commands = commands;
    this.#onSettled = onSettled;
    this.board = createBoard(scenario, {
      onPick: (spot, how) => this.#pick(spot, how),
      onBox: (blocks) => this.#choose(this.#offer.boxed?.(blocks) ?? null),
      onTurn: (position) => {
        const choice = this.#offer.turn?.(position) ?? null;
        this.#choose(choice);
        return choice !== null;
      },
      onPoint: (spot) => {
        this.#marks.point(spot);
        this.#plans.point(spot);
      },
    });
    this.#marks = new Marks(this.board);
    this.#plans = new Plans(this.board, scenario.names, commands);
    this.#framing = new Framing(this.board, presentation.view);
    this.#playback = new Playback(
      this.board,
      () => this.#presentation.log,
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
      glance: (button) => {
        glance(button?.places ?? null);
        this.#plans.glance(button?.legs);
      },
    });
    this.#forecasts = new Forecasts(this.#desk.choices, scenario.names, commands);
    this.#tools = new Tools(presentation.view.viewer !== "spectator", {
      undo: () => this.#choose({ undo: true }),
      hint: commands.hint && (() => this.#work(() => this.#hint())),
      analysis: commands.analyse,
      recap:
        commands.rewind && (() => this.replayFrom(recapStart(this.#presentation.log, this.#presentation.view.viewer))),
      fire: (shown) => this.#marks.showEnemyFire(shown),
      panels: (shown) => this.element.classList.toggle("reading", shown),
    });
    this.element = this.#layOut(banner);
    addEventListener("keydown", (event) => this.#press(event), { signal: this.#closing.signal });
    this.#settle();
  }

  /** Shows what happened since the last presentation, and then this one. @param {Playable} presentation with the whole log */
  update(presentation) {
    // Playing one of two like tokens leaves the legal actions as they were.
    const moved =
      presentation.log.length !== this.#told || String(presentation.legal) !== String(this.#presentation.legal);
    if (moved) this.#selection = {};
    this.#presentation = presentation;
    if (this.#playback.active) return;
    if (worthWatching(presentation.log.slice(this.#told), presentation.view.viewer)) this.#play();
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
    this.#plans.show({});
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
      ),
      h("div", { class: "game-side" }, h("div", { class: "game-banner" }, banner), desk.choices),
      h("div", { class: "game-bar" }, desk.tray, this.#tools.element),
      panels.tabs.element,
      panels.column,
    );
  }

  async #play() {
    const playing = this.#playback.play(this.#told);
    this.#offer = {};
    this.#notice.clear();
    this.#marks.ring({});
    this.#marks.show(null);
    this.#plans.show({});
    this.board.overlay({ region: [], arrows: [] });
    this.board.light([]);
    this.#tools.enable({ undo: false, hint: false, analysis: false, recap: false });
    this.#desk.watch(() => this.#playback.skip());
    this.#markBusy();
    await playing;
    if (!this.#closing.signal.aborted) this.#settle();
  }

  #settle() {
    const presentation = this.#presentation;
    const { view, log } = presentation;
    const fresh = log.slice(this.#told);
    this.#told = log.length;
    speak(fresh);
    this.board.show(view);
    this.#panels.show(presentation);
    this.#marks.show(presentation);
    this.#drawOffer();
    this.#desk.report(attackReports(log, log.length - fresh.length));
    this.#markBusy();
    this.#onSettled?.();
    // By then a new battle is in the page, and any replay of the opponent's moves has been asked for.
    queueMicrotask(() => this.#discardUnasked());
  }

  #drawOffer() {
    const presentation = this.#presentation;
    const { view, preview, legal, earlier, log, can_undo, shortcuts = null } = presentation;
    const offer = offerFor({
      view,
      preview,
      legal: legal.map(parseAction),
      earlier: earlier.map(parseAction),
      shortcuts,
      scenario: this.#scenario,
      canUndo: can_undo,
      selection: this.#selection,
      names: this.#scenario.names,
      geometry: this.board.geometry,
    });
    this.#offer = offer;
    this.#notice.clear();
    this.board.light(offer.lit ?? []);
    this.#marks.ring(offer.ringed ?? {});
    this.#plans.show(offer);
    this.board.overlay({ region: offer.region ?? [], arrows: [] });
    this.#tools.enable({
      undo: can_undo,
      hint: legal.length > 0,
      analysis: !view.outcome,
      recap: recapStart(log, view.viewer) !== null,
    });
    this.#desk.show(presentation, offer, this.#selection);
    this.#forecasts.show(presentation);
    this.#framing.follow(view, offer);
  }

  /** @param {Spot} spot @param {How} how */
  #pick(spot, how) {
    const { instead, unlit } = this.#offer;
    const own = this.#presentation.legal.length > 0 && spot.block?.id;
    if (this.#playback.active) return this.#playback.skip();
    if (spot.target) return this.#choose(instead?.(spot, how) ?? /** @type {Choice} */ (spot.target));
    return this.#choose(unlit ? unlit(spot, how) : own ? { whyNot: `march ${own}` } : null);
  }

  /** @param {Choice | null} choice */
  async #choose(choice) {
    if (!choice || this.#busy || this.#playback.active) return;
    const { warn, undo, select, action, shortcut, whyNot } = choice;
    if (!whyNot) this.#tools.closePanels();
    if (!undo && !action && !shortcut && !whyNot) return this.#select(select);
    await this.#work(async () => {
      if (!(await isMeant(warn))) return;
      this.#undone = Boolean(undo);
      if (undo && !(await this.#commands.undo())) return;
      this.#select(select);
      if (action) await this.#act(action);
      if (shortcut) await this.#commands.carryOut?.(shortcut);
      if (whyNot) this.#notice.say((await this.#commands.whyNot(whyNot)).sentence);
    });
  }

  /** @param {Selection | undefined} selection */
  #select(selection) {
    if (!selection) return;
    this.#selection = selection;
    this.#drawOffer();
  }

  /** @param {string} action @returns {Promise<boolean>} whether it was played */
  async #act(action) {
    const { preview, shortcuts } = this.#presentation;
    const { act, carryOut } = this.#commands;
    if (!(await isMeant(preview.slips[action]))) return false;
    // Only a shortcut carries out the lasting orders as the marches end.
    const lasting = action === "done" && shortcuts?.lasting.length;
    return lasting && carryOut ? carryOut({ kind: "series", actions: [action] }) : act(action);
  }

  /** A question that the player came back to by Undo is his to answer. */
  async #discardUnasked() {
    const { automatic, marked = [] } = this.#offer;
    if (!automatic || this.#undone || this.#busy || !this.element.isConnected || !discardsAutomatically()) return;
    const tokens = marked.map((token) => this.#scenario.names.tokens[token]).join(", ");
    this.#offer = { ...this.#offer, automatic: undefined };
    await this.#choose(automatic);
    if (!this.#playback.active) this.#notice.say(t("play.discarded", { tokens }));
  }

  /** @param {string} token */
  #explain(token) {
    const { sentence, positions } = aboutToken(token, this.#presentation.view, this.#scenario);
    this.#notice.say(sentence);
    this.#marks.ring({ positions });
  }

  async #hint() {
    const asked = this.#presentation;
    this.#notice.say(t("play.thinking"));
    const hint = await this.#commands.hint?.();
    if (!hint) return this.#notice.clear();
    const follow = () =>
      this.#work(async () => {
        for (const action of hint.actions) if (!(await this.#act(action))) return;
      });
    const warn = () => this.#work(() => this.#showThreats());
    const buttons = [
      h("button", { type: "button", onclick: follow }, t("play.hint.follow")),
      !asked.view.attack && h("button", { type: "button", onclick: warn }, t("coach.threats")),
    ];
    this.#notice.say(hint.sentence, h("div", { class: "hint-buttons" }, buttons));
    const { legs, arrows } = overlaysOf(hint.sketch, asked.view.to_act ?? asked.view.phase.side);
    this.#plans.glance(legs);
    this.board.overlay({ arrows });
    this.showPlaces(hintedPlaces(hint.actions.map(parseAction), asked.view));
    this.#desk.suggest(parseAction(hint.actions[0]));
  }

  async #showThreats() {
    const asked = this.#presentation;
    const threats = await this.#commands.threats?.();
    if (!threats || asked.log.length !== this.#presentation.log.length) return;
    this.#drawOffer();
    this.#notice.say(threats.sentences.join("\n"));
    this.board.overlay(overlaysOf({ halts: [], arrows: threats.attacks }, enemyOf(asked.view.viewer)));
    this.showPlaces(endsOf(threats.attacks));
    this.focus();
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
    this.#discardUnasked();
  }

  #markBusy() {
    this.element.toggleAttribute("data-busy", this.#busy || this.#playback.active);
  }

  #dismiss() {
    this.#drawOffer();
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Escape" || event.repeat || event.shiftKey || !isShortcut(event)) return;
    if (document.querySelector("dialog[open]")) return;
    if (this.#playback.active) this.#playback.skip();
    else if (this.#tools.closePanels()) this.focus();
    else {
      const back = this.#offer.buttons?.find(({ tone }) => tone === "back");
      if (back) this.#choose(back);
      else this.#dismiss();
    }
  }
}
