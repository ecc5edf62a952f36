// A lesson or a puzzle in the game screen. Its whole state is the list of answers given so far.

import { failedWith, get, post } from "../client/api.js";
import { fill } from "../lib/dom.js";
import { Battle } from "./battle.js";

/** @import { ScenarioData, Presentation } from "../client/types.js" */
/** @import { Commands, Extras } from "./types.js" */

/** @template Reply @typedef {{ answers: string[], reply: Reply }} Reached */

/**
 * @template {{ presentation: Presentation }} Reply
 * @param {string} path
 * @param {string} outdated The code with which answers are refused if the script has changed since they were given.
 * @returns {Promise<[Scripted<Reply>, Reached<Reply> | undefined]>} with the place that a reload or Back should find
 */
export async function openScript(path, outdated) {
  const [scenario, opening] = await Promise.all([get(`${path}/scenario`), post(path, { answers: [] })]);
  const script = new Scripted(path, scenario, opening);
  /** @type {string[] | undefined} */
  const answers = history.state?.answers;
  try {
    return [script, answers?.length ? { answers, reply: await post(path, { answers }) } : undefined];
  } catch (error) {
    if (!failedWith(error, outdated)) throw error;
    return [script, undefined];
  }
}

/** @template {{ presentation: Presentation }} Reply */
export class Scripted {
  /** @type {string[]} */
  answers = [];
  waiting = false;
  /** @type {Battle | undefined} */
  battle;

  /** @param {string} path @param {ScenarioData} scenario @param {Reply} opening */
  constructor(path, scenario, opening) {
    this.path = path;
    this.scenario = scenario;
    this.opening = opening;
    this.latest = opening;
  }

  /**
   * @param {HTMLElement} stage
   * @param {Omit<Commands, "undo">} commands
   * @param {Extras} extras
   * @param {Reached<Reply>} from
   */
  start(stage, commands, extras, from = { answers: [], reply: this.opening }) {
    this.close();
    this.answers = from.answers;
    this.latest = from.reply;
    const undo = () => this.goTo(this.answers.slice(0, -1));
    this.battle = new Battle(this.scenario, from.reply.presentation, { ...commands, undo }, extras);
    fill(stage, this.battle.element);
    this.battle.focus();
  }

  close() {
    this.battle?.destroy();
    this.battle = undefined;
  }

  /**
   * @param {string[]} answers
   * @param {(before: Reply) => void} [onReply] Called before the map catches up.
   * @returns {Promise<boolean>} false if an earlier answer was still on its way
   */
  async goTo(answers, onReply) {
    if (this.waiting) return false;
    this.waiting = true;
    try {
      const before = this.latest;
      this.latest = await post(this.path, { answers });
      this.answers = answers;
      onReply?.(before);
      this.battle?.update(this.latest.presentation);
      return true;
    } finally {
      this.waiting = false;
    }
  }

  /** @param {string} action */
  whyNot(action) {
    return post(`${this.path}/why-not`, { answers: this.answers, action });
  }

  /** The answers are kept in the browser's history. @param {HTMLElement} stage */
  keepPlace(stage) {
    stage.dataset.answers = String(this.answers.length);
    history.replaceState({ answers: this.answers }, "");
  }
}
