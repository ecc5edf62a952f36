// The game screen's state: it follows a game's presentations, and turns clicks into commands. view.js draws it.

import { createBoard } from "../board/board.js";
import { ApiError, messageOf } from "../client/api.js";
import { announce } from "../lib/announce.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isShortcut } from "../lib/repeated-input.js";
import { enemyOf } from "../lib/sides.js";
import { parseAction } from "./actions.js";
import { wantsOdds } from "./attack/forecast.js";
import { confirmLoss } from "./controls/confirm.js";
import { aboutToken } from "./controls/tray.js";
import { Framing, hintedPlaces } from "./map/framing.js";
import { Marks } from "./map/marks.js";
import { PlannedMarches } from "./map/planned-marches.js";
import { endsOf, overlaysOf } from "./map/sketch.js";
import { offerFor } from "./offers/index.js";
import { Panels } from "./panels/index.js";
import { Playback, recapStart, speak, worthWatching } from "./playback.js";
import { discardsAutomatically } from "./settings.js";
import { drawBattle, nextControl, promptOf } from "./view.js";

/** @import { How, Places, Spot } from "../board/types.js" */
/** @import { ScenarioData } from "../client/types.js" */
/** @import { BattleState, Choice, Commands, Extras, Handlers, Notice, Playable, Selection } from "./types.js" */

const STYLES = ["layout", "choices", "attack", "bar", "panels", "log", "screen", "forecast"];
await Promise.all(STYLES.map((name) => useStyles(new URL(`styles/${name}.css`, import.meta.url))));

export class Battle {
  element = h("div", { class: "game" });
  /** @type {BattleState} */
  #state;
  /** With the whole log. The state lags behind it during a playback. @type {Playable} */
  #latest;
  /** How much of the log the map has shown. */
  #told;
  /** The player came back to this question by Undo, or the answer that was given for him failed. */
  #answersByHand = false;
  #forecasting = false;
  #closing = new AbortController();
  #commands;
  #extras;
  #marks;
  #marches;
  #framing;
  #playback;
  #panels;

  /** @param {ScenarioData} scenario @param {Playable} presentation @param {Commands} commands @param {Extras} extras */
  constructor(scenario, presentation, commands, extras = {}) {
    this.#latest = presentation;
    this.#told = presentation.log.length;
    this.#commands = commands;
    this.#extras = extras;
    this.#state = {
      scenario,
      presentation,
      selection: {},
      offer: {},
      question: 0,
      answeredAt: this.#told,
      narration: null,
      notice: null,
      forecast: null,
      busy: false,
      enemyFire: false,
      panelsOpen: false,
    };
    this.board = createBoard(scenario, {
      onPick: (spot, how) => this.#pick(spot, how),
      onBox: (blocks) => this.#choose(this.#state.offer.boxed?.(blocks)),
      onTurn: (position) => {
        const choice = this.#state.offer.turn?.(position);
        this.#choose(choice);
        return Boolean(choice);
      },
      onPoint: (spot) => {
        this.#marks.point(spot);
        this.#marches.point(spot);
      },
    });
    this.#marks = new Marks(this.board);
    this.#marches = new PlannedMarches(this.board, scenario.names, commands);
    this.#framing = new Framing(this.board, presentation.view);
    this.#panels = new Panels(scenario, presentation, {
      show: (places) => this.#showPlaces(places),
      glance: (places) => this.#marks.glance(places),
    });
    this.#playback = new Playback(
      this.board,
      () => this.#latest.log,
      (shown) => {
        this.#set({ narration: shown[shown.length - 1].sentence });
        this.#panels.showLog(shown);
      },
      extras.allow,
    );
    addEventListener("keydown", (event) => this.#press(event), { signal: this.#closing.signal });
    this.#settle(true);
  }

  /** Shows what happened since the last presentation, and then this one. @param {Playable} presentation with the whole log */
  update(presentation) {
    // Playing one of two like tokens leaves the legal actions as they were.
    const moved = presentation.log.length !== this.#told || String(presentation.legal) !== String(this.#latest.legal);
    this.#latest = presentation;
    if (this.#playback.active) return;
    if (worthWatching(presentation.log.slice(this.#told), presentation.view.viewer)) this.#play();
    else this.#settle(moved);
  }

  /** Goes back to an entry of the log, and plays from there. @param {number | null} index */
  async replayFrom(index) {
    if (index === null || this.#playback.active) return;
    await this.#work(async () => {
      const frame = await this.#commands.rewind?.(index);
      if (!frame || this.#playback.active) return;
      this.board.show(frame.view, frame.log);
      this.#told = this.#state.answeredAt = index;
      this.#play();
    });
  }

  /** The map has yet to catch up with the latest presentation. */
  get isPlaying() {
    return this.#playback.active;
  }

  skip() {
    this.#playback.skip();
  }

  /** Rings some places until others are pinned. @param {Places} places */
  pin(places) {
    this.#marks.pin(places);
  }

  /** Puts the focus where the next choice is made. */
  focus() {
    nextControl(this.element, this.#state).focus({ preventScroll: true });
  }

  destroy() {
    this.#closing.abort();
    this.#playback.skip();
    this.#marches.show({});
    this.#panels.destroy();
    this.board.destroy();
    this.element.remove();
  }

  /** Changes the state, and makes the screen follow. @param {Partial<BattleState>} changes */
  #set(changes) {
    if (this.#closing.signal.aborted) return;
    const [before, focused] = [this.#state, document.activeElement];
    this.#state = { ...before, ...changes };
    const state = this.#state;
    const { offer, notice, narration } = state;
    const parts = { map: this.board.element, panels: this.#panels, banner: this.#extras.banner };
    render(this.element, () => drawBattle(state, this.#handlers(), parts));
    this.element.classList.toggle("reading", state.panelsOpen);
    this.element.toggleAttribute("data-busy", state.busy || narration !== null);
    if (offer !== before.offer) this.board.light(offer.lit ?? []);
    if (offer !== before.offer || notice !== before.notice) {
      this.#marks.ring(notice?.places ?? offer.ringed ?? {});
      this.#marches.show({ ...offer, legs: [...(notice?.advice?.legs ?? []), ...(offer.legs ?? [])] });
      this.board.overlay({ region: offer.region ?? [], arrows: notice?.advice?.arrows ?? [] });
    }
    if (state.enemyFire !== before.enemyFire) this.#marks.showEnemyFire(state.enemyFire);
    if (notice && notice !== before.notice) announce(notice.sentence);
    if (narration === null && (!before.question || promptOf(state) !== promptOf(before))) announce(promptOf(state));
    const idle = state.question !== before.question && focused?.matches("body, main, .game-prompt, .board");
    if (idle || !focused?.isConnected || focused.matches(".game button:disabled")) this.focus();
  }

  /** @returns {Handlers} */
  #handlers() {
    const { presentation, scenario, enemyFire, panelsOpen } = this.#state;
    const { hint, analyse, rewind } = this.#commands;
    return {
      choose: (choice) => this.#choose(choice),
      point: (button) => {
        this.#marks.glance(button?.places ?? null);
        this.#marches.glance(button?.legs);
      },
      explainToken: (id) => this.#set({ notice: aboutToken(id, presentation.view, scenario) }),
      dismiss: () => this.#dismiss(),
      skip: () => this.#playback.skip(),
      undo: () => this.#choose({ undo: true }),
      hint: hint && (() => this.#work(() => this.#hint())),
      analysis: analyse,
      recap: rewind && (() => this.replayFrom(recapStart(presentation.log, presentation.view.viewer))),
      fire: () => this.#set({ enemyFire: !enemyFire }),
      panels: () => this.#set({ panelsOpen: !panelsOpen }),
    };
  }

  async #play() {
    this.#marks.show(null);
    this.#framing.leave();
    this.#set({ narration: "", offer: {}, notice: null, forecast: null, question: this.#state.question + 1 });
    await this.#playback.play(this.#told);
    if (!this.#closing.signal.aborted) this.#settle(true);
  }

  /** @param {boolean} moved false if the position is the same, so that what was selected or advised still holds */
  #settle(moved) {
    const presentation = this.#latest;
    speak(presentation.log.slice(this.#told));
    this.#told = presentation.log.length;
    this.board.show(presentation.view);
    this.#panels.show(presentation);
    this.#marks.show(presentation);
    const forecast = this.#commands.forecast && wantsOdds(presentation) ? "working" : null;
    const { selection, busy, notice } = this.#state;
    if (moved) this.#ask({}, { presentation, narration: null, forecast });
    else this.#set({ presentation, offer: this.#offerFor(selection), notice: busy ? null : notice });
    this.#fetchForecast();
    this.#extras.onSettled?.();
    // By then a new battle is in the page, and any replay of the opponent's moves has been asked for.
    queueMicrotask(() => this.#discardUnasked());
  }

  /** Puts a new question. @param {Selection} selection @param {Partial<BattleState>} changes */
  #ask(selection, changes = {}) {
    const offer = this.#offerFor(selection);
    this.#set({ ...changes, selection, offer, notice: null, question: this.#state.question + 1 });
    this.#framing.follow(this.#latest.view, offer);
  }

  /** @param {Selection} selection */
  #offerFor(selection) {
    return offerFor(this.#latest, selection, this.#state.scenario, this.board.geometry);
  }

  /** One request at a time, so that quick clicks ask only about where they end. */
  async #fetchForecast() {
    if (this.#forecasting || this.#state.forecast !== "working" || this.#closing.signal.aborted) return;
    const { presentation } = this.#state;
    this.#forecasting = true;
    const forecast = await this.#commands.forecast?.().catch((error) => {
      // The line is down, which the page says elsewhere. The plain sum is still shown.
      if (!(error instanceof ApiError)) reportError(error);
    });
    this.#forecasting = false;
    if (presentation === this.#latest) this.#set({ forecast: forecast ?? "none" });
    else this.#fetchForecast();
  }

  /** @param {Spot} spot @param {How} how */
  #pick(spot, how) {
    const { instead, unlit } = this.#state.offer;
    const own = this.#latest.legal.length > 0 && spot.block?.id;
    if (this.#playback.active) return this.#playback.skip();
    if (spot.target) return this.#choose(instead?.(spot, how) ?? /** @type {Choice} */ (spot.target));
    return this.#choose(unlit ? unlit(spot, how) : own ? { whyNot: `march ${own}` } : null);
  }

  /** @param {Choice | null | undefined} choice */
  async #choose(choice) {
    if (!choice || this.#state.busy || this.#playback.active) return;
    const { warn, undo, select, action, shortcut, whyNot } = choice;
    const answered = whyNot ? {} : { answeredAt: this.#told, panelsOpen: false };
    if (!undo && !action && !shortcut && !whyNot) return select && this.#ask(select, answered);
    await this.#work(async () => {
      if (!(await confirmLoss(warn))) return;
      this.#answersByHand = Boolean(undo);
      // It is drawn with the reply, so that nothing moves twice.
      Object.assign(this.#state, answered);
      if (undo && !(await this.#commands.undo())) return;
      if (select) this.#ask(select);
      if (action) await this.#act(action);
      if (shortcut) await this.#commands.carryOut?.(shortcut);
      if (whyNot) this.#say((await this.#commands.whyNot(whyNot)).sentence);
    });
  }

  /** @param {string} action @returns {Promise<boolean>} whether it was played */
  async #act(action) {
    const { preview, shortcuts } = this.#latest;
    const { act, carryOut } = this.#commands;
    if (!(await confirmLoss(preview.warnings[action]))) return false;
    // Only a shortcut carries out the lasting orders as the marches end.
    const lasting = action === "done" && shortcuts?.lasting.length;
    return lasting && carryOut ? carryOut({ kind: "series", actions: [action] }) : act(action);
  }

  async #discardUnasked() {
    const { offer, scenario, busy } = this.#state;
    const shortcut = offer.automatic?.shortcut;
    if (!shortcut || this.#answersByHand || busy || !this.element.isConnected || !discardsAutomatically()) return;
    const tokens = offer.marked?.map((token) => scenario.names.tokens[token]).join(", ");
    await this.#work(async () => {
      this.#answersByHand = true;
      if (!(await this.#commands.carryOut?.(shortcut))) return;
      this.#answersByHand = false;
      if (!this.#playback.active) this.#say(t("play.discarded", { tokens }));
    });
  }

  async #hint() {
    const { view } = this.#latest;
    this.#advise({ sentence: t("play.thinking"), advice: {} });
    const hint = await this.#commands.hint?.();
    if (!hint) return this.#set({ notice: null });
    const follow = async () => {
      this.#state.answeredAt = this.#told;
      const { act, carryOut } = this.#commands;
      const [first, ...rest] = hint.actions;
      if (!(await confirmLoss(this.#latest.preview.warnings[first]))) return;
      // One Undo takes back a whole series. A plain action, unlike a series, sets off no lasting order.
      await (rest.length ? carryOut?.({ kind: "series", actions: hint.actions }) : act(first));
    };
    const buttons = [{ label: t("play.hint.follow"), onclick: () => this.#work(follow) }];
    if (!view.attack) buttons.push({ label: t("coach.threats"), onclick: () => this.#work(() => this.#showThreats()) });
    const actions = hint.actions.map(parseAction);
    const advice = { ...overlaysOf(hint.sketch, view.to_act ?? view.phase.side), first: actions[0], buttons };
    this.#advise({ sentence: hint.sentence, places: hintedPlaces(actions, view), advice });
  }

  async #showThreats() {
    const { question, presentation } = this.#state;
    const threats = await this.#commands.threats?.();
    if (!threats || question !== this.#state.question) return;
    const advice = overlaysOf({ halts: [], arrows: threats.attacks }, enemyOf(presentation.view.viewer));
    this.#advise({ sentence: threats.sentences.join("\n"), places: endsOf(threats.attacks), advice });
  }

  /** @param {Notice} notice */
  #advise(notice) {
    this.#set({ notice, panelsOpen: false });
    this.#framing.show(notice.places ?? {});
  }

  /** @param {string} sentence */
  #say(sentence) {
    this.#set({ notice: { sentence } });
  }

  /** @param {Places} places */
  #showPlaces(places) {
    this.#set({ panelsOpen: false });
    this.#marks.ring(places);
    this.board.focus(places);
  }

  /** One request at a time: a click that comes meanwhile was aimed at what is about to change. @param {() => Promise<void>} work */
  async #work(work) {
    if (this.#state.busy) return;
    this.#set({ busy: true });
    await work().catch((error) => this.#say(messageOf(error)));
    this.#set({ busy: false });
    this.#discardUnasked();
  }

  #dismiss() {
    this.#set({ notice: null, offer: this.#offerFor(this.#state.selection) });
    this.focus();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Escape" || event.repeat || event.shiftKey || !isShortcut(event)) return;
    if (document.querySelector("dialog[open]")) return;
    const back = this.#state.offer.buttons?.find(({ tone }) => tone === "back");
    if (this.#playback.active) this.#playback.skip();
    else if (this.#state.panelsOpen) {
      this.#set({ panelsOpen: false });
      this.focus();
    } else if (back) this.#choose(back);
    else this.#dismiss();
  }
}
