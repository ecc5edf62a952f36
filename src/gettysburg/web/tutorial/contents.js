// The list of lessons.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { firstGameButtons } from "./first-game.js";
import { isFinished } from "./progress.js";

/** @import { Course, Lesson } from "./types.js" */

/** @param {Course} course */
export function drawContents(course) {
  const { lessons, game } = course;
  const next = lessons.find(({ id }) => !isFinished(id));
  const count = lessons.filter(({ id }) => isFinished(id)).length;
  const goOn = count ? "tutorial.go-on" : "tutorial.begin";
  return h(
    "div",
    { class: "page stack course" },
    h("h1", {}, t("tutorial.title")),
    h("p", {}, t("tutorial.about")),
    h(
      "div",
      { class: "row" },
      next && h("a", { class: "button primary", href: `#/learn/${next.id}` }, t(goOn, { title: next.title })),
      h("span", { class: "muted" }, t("tutorial.progress", { count, total: lessons.length })),
    ),
    h("ol", { class: "course-lessons" }, lessons.map(drawLesson)),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, t("tutorial.game", { title: game.title })),
      h("p", {}, t("tutorial.game.about", { level: t(`lobby.bot.${game.bot}`) })),
      h("div", { class: "row" }, firstGameButtons(course, !next)),
    ),
  );
}

/** @param {Lesson} lesson @param {number} index */
function drawLesson({ id, title, summary }, index) {
  const finished = isFinished(id);
  return h(
    "li",
    {},
    h(
      "a",
      { class: finished ? "card finished" : "card", href: `#/learn/${id}` },
      h("b", { "aria-hidden": "true" }, finished ? "✓" : String(index + 1)),
      h("strong", {}, title),
      h("small", {}, summary),
      finished && h("span", { class: "visually-hidden" }, t("tutorial.finished")),
    ),
  );
}
