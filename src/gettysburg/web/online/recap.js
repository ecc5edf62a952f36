/** What happened since a player last looked. The server remembers how far that was, so it holds on all his devices. */

import { attackReport, reportParagraphs } from "../game/attack/report.js";
import { recapStart, worthWatching } from "../game/playback.js";
import { reporting } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isLooking, onReturn } from "./presence.js";

/** @import { Battle } from "../game/battle.js" */
/** @import { Connection } from "../client/connection.js" */
/** @import { LogEntry } from "../client/types.js" */

export class Recap {
  element = h("div", { class: "game-status online-recap", hidden: true });
  /** How long the log was when he last looked at this tab. */
  #shown;
  /** Until the recap has begun, nothing counts as seen. */
  #due = true;
  /** The server knows that he has seen this turn begin. */
  #knowsTurn = false;
  #game;

  /**
   * @param {Connection} game
   * @param {() => void} redraw Draws the battle afresh, and then calls `play`.
   */
  constructor(game, redraw) {
    this.#game = game;
    this.#shown = game.log.length;
    game.on("state", ({ state, own, fresh }) => {
      if (!state.your_turn) this.#knowsTurn = false;
      if (own && fresh.length) this.element.hidden = true;
    });
    const catchUp = async () => {
      const due = this.#due;
      this.#due = true;
      await game.refresh();
      if (due || game.log.length !== this.#shown) return redraw();
      this.#due = false;
      this.settled();
    };
    onReturn(reporting(catchUp), game.closing);
  }

  /** @param {Battle} battle */
  async play(battle) {
    if (!isLooking()) return;
    const { log, state } = this.#game;
    const start = this.#firstUnseen(state.seen ?? recapStart(log, state.viewer) ?? log.length);
    this.element.hidden = start === null;
    this.#due = false;
    if (start === null) return this.settled();
    const attacks = attacksIn(log, start);
    const [label, onclick] = attacks.length
      ? [t("recap.reports", { count: attacks.length }), () => showReports(attacks)]
      : [t("recap.again"), () => battle.replayFrom(start)];
    render(this.element, () => [h("strong", {}, t("recap.title")), h("button", { type: "button", onclick }, label)]);
    await battle.replayFrom(start);
  }

  /** The map has shown all that there is. */
  settled() {
    if (this.#due || !isLooking()) return;
    const { log, state } = this.#game;
    this.#shown = log.length;
    const turnBegins = state.your_turn && !this.#knowsTurn;
    this.#knowsTurn = state.your_turn;
    const ends = state.view.outcome && (state.seen ?? 0) < log.length;
    if (turnBegins || ends || this.#firstUnseen(state.seen ?? 0) !== null) this.#game.markSeen();
  }

  /** His own moves need no telling. @param {number} seen */
  #firstUnseen(seen) {
    const { log, state } = this.#game;
    return log.slice(seen).find((entry) => worthWatching([entry], state.viewer))?.index ?? null;
  }
}

/**
 * Each attack in which a shot has been fired since a point of the log.
 * @param {LogEntry[]} log
 * @param {number} since
 */
function attacksIn(log, since) {
  const declared = log.filter(({ event }) => event.kind === "attack-declared");
  return declared.flatMap(({ index, sentence }, number) => {
    const end = declared[number + 1]?.index ?? log.length;
    const report = end > since && attackReport(log.slice(index, end), Math.max(0, since - index));
    return report ? [{ sentence, report }] : [];
  });
}

/** @param {ReturnType<typeof attacksIn>} attacks */
function showReports(attacks) {
  const reports = attacks.map(({ sentence, report }) =>
    h("section", { class: "online-report" }, h("h3", {}, sentence), reportParagraphs(report)),
  );
  openDialog(t("recap.title"), reports);
}
