// #/game/ID: a battle joined to its game on the server.

import { connect } from "../client/connection.js";
import { askGame } from "../client/games.js";
import { announce, hush, reporting } from "../lib/announce.js";
import { fill, h, render } from "../lib/dom.js";
import { isOccupied } from "../lib/focus.js";
import { t } from "../lib/i18n.js";
import { mountGameBar } from "../online/bar.js";
import { clockPanel } from "../online/clocks.js";
import { settlementNote } from "../online/club.js";
import { playsByLink } from "../online/players.js";
import { Recap } from "../online/recap.js";
import { rematchButton } from "../online/rematch.js";
import { follow } from "../rules/readings.js";
import { Battle } from "./battle.js";
import { drawCover } from "./cover.js";
import { recapStart, worthWatching } from "./playback.js";
import { drawSurrender, drawVictory } from "./victory.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { GroupMarch, Shortcut } from "../client/types.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id]) {
  const game = await connect(id);
  const watcher = game.state.kind === "watch" ? await (await import("../watch/watcher.js")).watch(game) : null;
  if (!root.isConnected) return game.close();
  const screen = new Screen(root, game, watcher);
  mountGameBar(game);
  const unfollow = follow(game.state.view);
  return () => {
    unfollow();
    game.close();
    screen.battle?.destroy();
  };
}

class Screen {
  /** Null under the cover, so that nothing of one player's is left in the page for the other. @type {Battle | null} */
  battle = null;
  /** At one screen, how much of the log each side had seen when it gave up the screen. @type {Map<string, number>} */
  #seen = new Map();
  /** Those that the battle was built with. They come on when the opponent agrees to them. */
  #coaching = "";
  #banner = h("div", {});
  #banners;
  #recap;
  #rematch;
  #watcher;

  /** @param {HTMLElement} root @param {Connection} game @param {Watcher | null} watcher */
  constructor(root, game, watcher) {
    this.#watcher = watcher;
    this.game = game;
    this.stage = h("div", { class: "game-stage", "data-game": game.id });
    this.#recap = playsByLink(game.state) ? new Recap(game, () => this.#uncover()) : null;
    this.#rematch = rematchButton(game);
    this.#banners = h(
      "div",
      {},
      clockPanel(game),
      settlementNote(game),
      this.#recap?.element,
      this.#banner,
      watcher?.element,
    );
    root.classList.add("full");
    root.append(h("h1", { class: "visually-hidden" }, game.scenario.names.title), this.stage);
    game.on("state", ({ previous, same }) => {
      if (same) return;
      if (game.state.handover && !previous.handover) this.#seen.set(previous.viewer, previous.log_length);
      this.#show(previous.log_length);
    });
    this.#show(game.log.length);
  }

  /** @param {number} known how long the log was before */
  #show(known) {
    const { game } = this;
    if (game.state.handover) this.#cover(known);
    else if (this.battle && String(game.state.coaching) === this.#coaching) this.battle.update(this.#presentation());
    else this.#uncover();
  }

  #presentation() {
    const { state, log } = this.game;
    return { ...state, log, prompt: state.thinking ? t("play.thinking") : state.prompt };
  }

  /** @param {number} known */
  #cover(known) {
    const { game, stage } = this;
    this.battle?.destroy();
    this.battle = null;
    hush();
    fill(
      stage,
      drawCover(
        game,
        known,
        reporting(() => game.liftCover()),
      ),
    );
    stage.querySelector("button")?.focus();
  }

  #uncover() {
    const { game } = this;
    const { coaching, viewer } = game.state;
    this.battle?.destroy();
    this.#coaching = String(coaching);
    const seat = viewer === "spectator" ? undefined : viewer;
    const consult = (/** @type {string} */ route) => askGame("POST", game.id, route, {}, { query: { seat } });
    const commands = {
      act: (/** @type {string} */ action) => game.act(action),
      carryOut: (/** @type {Shortcut} */ shortcut) => game.carryOut(shortcut),
      plan: (/** @type {GroupMarch} */ wish) => game.plan(wish),
      undo: () => game.undo(),
      whyNot: (/** @type {string} */ action) => game.whyNot(action),
      hint: coaching.includes("hints") ? () => game.hint() : undefined,
      threats: () => consult("threats"),
      forecast: () => consult("forecast"),
      analyse: coaching.includes("analysis") ? () => location.assign(`#/analysis/${game.id}/${viewer}`) : undefined,
      rewind: (/** @type {number} */ index) => game.rewind(index),
    };
    const onSettled = () => {
      this.#drawBanner();
      this.#recap?.settled();
      this.#watcher?.settled();
    };
    const pacer = this.#watcher?.pacer;
    const extras = { banner: this.#banners, onSettled, allow: pacer?.allow.bind(pacer) };
    this.battle = new Battle(game.scenario, this.#presentation(), commands, extras);
    const covered = this.stage.hasChildNodes();
    fill(this.stage, this.battle.element);
    if (!game.state.view.outcome && !isOccupied()) this.battle.focus();
    this.#watcher?.follow(this.battle);
    if (this.#recap) return this.#recap.play(this.battle);
    if (!covered) return;
    const seen = this.#seen.get(viewer) ?? recapStart(game.log, viewer);
    if (seen !== null && worthWatching(game.log.slice(seen), viewer)) this.battle.replayFrom(seen);
  }

  #drawBanner() {
    const { game } = this;
    const { view, seated, surrender } = game.state;
    const before = this.#banner.firstElementChild;
    render(this.#banner, () => {
      if (view.outcome) return drawVictory(game, view.outcome.winner, this.#rematch);
      if (surrender === "offered") return drawSurrender(game, () => this.battle?.focus());
      return !seated && view.viewer !== "spectator" && h("p", { class: "game-status" }, t("play.unseated"));
    });
    const now = this.#banner.firstElementChild;
    if (now === before || !(now instanceof HTMLElement)) return;
    if (view.outcome && !isOccupied()) now.focus();
    else if (view.outcome || surrender === "offered") announce(now.firstChild?.textContent ?? "");
  }
}
