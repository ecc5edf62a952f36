// A lesson in the game screen.

import { ApiError } from "../client/api.js";
import { openScript } from "../game/scripted.js";
import { announce, reporting } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { CONTINUE, drawPanel } from "./panel.js";
import { markFinished } from "./progress.js";

/** @import { Reached, Scripted } from "../game/scripted.js" */
/** @import { Progress } from "./panel.js" */
/** @import { Course, Lesson, Reply } from "./types.js" */

/** @param {HTMLElement} root @param {Course} course @param {string} id */
export async function startLesson(root, course, id) {
  /** @type {[Scripted<Reply>, Reached<Reply> | undefined]} */
  const [script, resumed] = await openScript(`api/lessons/${encodeURIComponent(id)}`, "off-the-lesson");
  if (!root.isConnected) return;
  const [lesson] = course.lessons.filter((each) => each.id === id);
  setTitle(lesson.title);
  new Attempt(root, course, lesson, script).start(resumed);
  return () => script.close();
}

class Attempt {
  #stage = h("div", { class: "game-stage lesson-stage" });
  #panel = h("div", { class: "lesson-panel" });
  /** @type {Progress | undefined} */
  #progress;
  #goOn = reporting(() => this.#answer(CONTINUE));
  #course;
  #lesson;
  #script;

  /** @param {HTMLElement} root @param {Course} course @param {Lesson} lesson @param {Scripted<Reply>} script */
  constructor(root, course, lesson, script) {
    this.#course = course;
    this.#lesson = lesson;
    this.#script = script;
    this.#stage.addEventListener("click", ({ target }) => {
      if (script.latest.page.part === "fire" && target instanceof Element && target.closest(".tool-fire")) this.#goOn();
    });
    this.#stage.dataset.lesson = lesson.id;
    root.classList.add("full");
    root.append(h("h1", { class: "visually-hidden" }, t("tutorial.title")), this.#stage);
  }

  /** @param {Reached<Reply>} [from] */
  start(from) {
    this.#progress = undefined;
    const commands = {
      act: (/** @type {string} */ action) => this.#act(action),
      whyNot: (/** @type {string} */ action) => this.#whyNot(action),
    };
    const extras = { banner: this.#panel, onSettled: () => this.#showPage() };
    this.#script.start(this.#stage, commands, extras, from);
    this.#showPage();
  }

  /** Some wrong moves are lit too, so that the learner has a choice to make. @param {string} action */
  async #act(action) {
    if (this.#script.latest.page.accepted.includes(action)) return this.#answer(action);
    const { sentence } = await this.#whyNot(action);
    throw new ApiError(422, { code: "off-the-lesson", message: sentence, rule: "", details: [] });
  }

  /** @param {string} answer */
  async #answer(answer) {
    const script = this.#script;
    if (!script.latest.page.accepted.includes(answer)) return false;
    return script.goTo([...script.answers, answer], (before) => {
      if (script.latest.page.number !== before.page.number) this.#draw({ paused: true });
    });
  }

  /** @param {string} action */
  async #whyNot(action) {
    const { sentence, was_asked } = await this.#script.whyNot(action);
    if (was_asked) await this.#answer(CONTINUE);
    return { legal: false, sentence, rule: "" };
  }

  #showPage() {
    const { battle, latest } = this.#script;
    if (!battle) return;
    const { page } = latest;
    const { positions, areas, ground } = page;
    if (!page.accepted.length) markFinished(this.#lesson.id);
    this.#stage.dataset.part = page.part ?? "";
    this.#script.keepPlace(this.#stage);
    const turned = page.number !== this.#progress?.page.number;
    this.#draw({ page, paused: false, objection: null });
    if (turned) announce(page.text);
    // The focus on one of the guesses would look like the answer.
    const next = this.#panel.querySelector(page.guesses.length ? ".lesson-words" : ".primary");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    battle.pin({ positions, areas });
    battle.board.focus({ positions, areas: [...areas, ...ground] }, { zoom: true });
  }

  /** @param {Partial<Progress>} changes */
  #draw(changes) {
    const progress = /** @type {Progress} */ ({ ...this.#progress, ...changes });
    this.#progress = progress;
    const handlers = {
      goOn: this.#goOn,
      restart: () => this.#script.waiting || this.start(),
      object: (/** @type {string} */ objection) => {
        this.#draw({ objection });
        this.#panel.querySelector(".wrong")?.scrollIntoView({ block: "nearest" });
        announce(objection);
      },
    };
    render(this.#panel, () => drawPanel(this.#course, this.#lesson, progress, handlers));
  }
}
