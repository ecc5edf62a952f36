// The lesson's words, and the buttons that lead on.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ruleLink } from "../rules/dialog.js";
import { firstGameButtons } from "./first-game.js";

/** @import { Course, Lesson, Page } from "./types.js" */

/** tutorial/lesson.py has the same word. */
export const CONTINUE = "continue";

/**
 * @typedef {object} Progress
 * @property {Page} page
 * @property {string | null} objection Why the learner's guess was wrong.
 * @property {boolean} paused The map is catching up with the next stage.
 */
/** @typedef {{ goOn(): void, restart(): void, object(sentence: string): void }} Handlers */

/** Puzzles have it too. @param {string} title @param {() => void} restart @param {string} href @param {string} all the link's label */
export const drawHeader = (title, restart, href, all) =>
  h(
    "header",
    {},
    h("h2", {}, title),
    h("button", { type: "button", class: "quiet lesson-link lesson-restart", onclick: restart }, t("tutorial.restart")),
    h("a", { class: "button quiet lesson-link", href }, all),
  );

/** @param {Course} course @param {Lesson} lesson @param {Progress} progress @param {Handlers} handlers */
export function drawPanel(course, lesson, progress, handlers) {
  const { page, objection } = progress;
  const index = course.lessons.indexOf(lesson);
  const heading = t("tutorial.heading", { number: index + 1, title: lesson.title });
  const stage = t("tutorial.stage", { number: page.number + 1, total: lesson.stages });
  const finished = !page.accepted.length;
  return h(
    "section",
    { class: finished ? "lesson finished" : "lesson", "aria-label": heading },
    drawHeader(heading, handlers.restart, "#/learn", t("tutorial.all")),
    h(
      "div",
      { class: "lesson-progress", role: "img", "aria-label": stage },
      Array.from({ length: lesson.stages }, (_, each) => h("i", { class: each <= page.number ? "reached" : null })),
    ),
    h(
      "div",
      { key: page.number, class: "lesson-words", tabindex: 0 },
      h("p", {}, page.text),
      page.task && h("p", { class: objection ? "lesson-task wrong" : "lesson-task" }, objection ?? page.task),
      h("p", { class: "lesson-rules" }, t("tutorial.rules"), ...lesson.rules.map((rule) => [" ", ruleLink(rule)])),
    ),
    h(
      "div",
      { key: `buttons ${page.number}`, class: "lesson-buttons" },
      finished ? afterwards(course, course.lessons[index + 1]) : waysOn(progress, handlers),
    ),
  );
}

/** @param {Progress} progress @param {Handlers} handlers */
function waysOn({ page: { accepted, guesses, task, part }, paused }, { goOn, object }) {
  if (!accepted.includes(CONTINUE) || part === "fire") return [];
  /** @param {string} label @param {string} look @param {() => void} onclick */
  const button = (label, look, onclick) =>
    h("button", { type: "button", class: look, disabled: paused, onclick }, label);
  if (guesses.length) {
    return guesses.map(({ label, objection }) =>
      button(label, "lesson-guess", objection ? () => object(objection) : goOn),
    );
  }
  // A task that is not a move can be passed over: a keyboard cannot pick what is not lit.
  if (task) return button(t("tutorial.skip"), "quiet lesson-continue", goOn);
  return button(t("tutorial.continue"), "primary lesson-continue", goOn);
}

/** @param {Course} course @param {Lesson | undefined} next */
const afterwards = (course, next) =>
  next
    ? h("a", { class: "button primary", href: `#/learn/${next.id}` }, t("tutorial.next", { title: next.title }))
    : firstGameButtons(course, true);
