// The game screen's controls for a game between two of the computer's levels.

import { messageOf } from "../client/api.js";
import { reporting, toast } from "../lib/announce.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { askToTakeOver } from "../review/play-from.js";
import { Pacer } from "./pacer.js";
import { rememberViewpoint, usualViewpoint, VIEWPOINTS } from "./viewpoint.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { Viewpoint } from "../client/types.js" */
/** @import { Battle } from "../game/battle.js" */

await useStyles(new URL("watch.css", import.meta.url));

/** @param {Connection} game */
export async function watch(game) {
  await game.lookFrom(usualViewpoint());
  return new Watcher(game);
}

export class Watcher {
  element = h("section", { class: "watch", "aria-label": t("watch.controls") });
  pacer = new Pacer();
  /** @type {Battle | null} */
  #battle = null;
  /** The computer is thinking. @type {Promise<unknown> | null} */
  #step = null;
  #game;

  /** @param {Connection} game */
  constructor(game) {
    this.#game = game;
    // A game that is come back to waits, so that its watcher can find his bearings.
    if (game.state.sequence === 1) this.pacer.set("run");
  }

  /** @param {Battle} battle */
  follow(battle) {
    this.#battle = battle;
    this.settled();
  }

  /** The map has shown all that there is. */
  settled() {
    this.pacer.caughtUp(this.#game.log.length);
    this.#goOn();
  }

  #goOn() {
    const game = this.#game;
    const idle = this.#battle && !this.#battle.isPlaying && !this.#step;
    if (idle && this.pacer.wantsMore && !game.state.view.outcome && !game.closing.aborted) {
      this.#step = game
        .step()
        .catch((error) => {
          this.pacer.set("pause");
          if (!game.closing.aborted) toast(messageOf(error));
        })
        .then(() => {
          this.#step = null;
          this.#goOn();
        });
    }
    render(this.element, () => this.#view());
  }

  /** @param {Parameters<Pacer["set"]>[0]} wish */
  #pace(wish) {
    this.pacer.set(wish);
    this.#goOn();
  }

  /** @param {Viewpoint} viewpoint */
  async #lookFrom(viewpoint) {
    rememberViewpoint(viewpoint);
    await this.#game.lookFrom(viewpoint);
    // The blocks that are being moved are those of the other viewpoint.
    this.#battle?.skip();
  }

  /** He takes over the game as the server has it, so the map first catches up. */
  async #takeOver() {
    this.#pace("pause");
    await this.#step;
    this.#battle?.skip();
    if (!this.#game.state.view.outcome) await askToTakeOver(this.#game.state);
  }

  #view() {
    const { players, view, viewpoint } = this.#game.state;
    const { running } = this.pacer;
    /** @type {(label: string, onclick: () => unknown, kind?: string) => HTMLElement} */
    const button = (label, onclick, kind) => h("button", { type: "button", class: kind, onclick }, label);
    const plays = !view.outcome || Boolean(this.#battle?.isPlaying);
    return [
      h(
        "p",
        { class: "watch-players" },
        SIDES.map((side) =>
          h("span", { class: side }, t(`watch.player.${side}`, { level: t(`lobby.bot.${players[side].bot}`) })),
        ),
      ),
      plays && [
        button(running ? t("replay.pause") : t("replay.play"), () => this.#pace(running ? "pause" : "run"), "primary"),
        button(t("replay.forward"), () => this.#pace("step")),
      ],
      h(
        "select",
        {
          "aria-label": t("watch.viewpoint"),
          value: viewpoint,
          onchange: reporting(({ target }) => this.#lookFrom(target.value)),
        },
        VIEWPOINTS.map((value) => h("option", { value }, t(`watch.viewpoint.${value}`))),
      ),
      !view.outcome &&
        button(
          t("watch.take-over"),
          reporting(() => this.#takeOver()),
        ),
    ];
  }
}
