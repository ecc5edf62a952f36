// #/learn lists the lessons, and #/learn/LESSON plays one.

import { get } from "../client/api.js";
import { useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { drawContents } from "./contents.js";

/** @import { Course } from "./types.js" */

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id]) {
  /** @type {[Course, void]} */
  const [course] = await Promise.all([get("api/lessons"), useStyles(new URL("tutorial.css", import.meta.url))]);
  if (id) return (await import("./attempt.js")).startLesson(root, course, id);
  setTitle(t("tutorial.title"));
  root.append(drawContents(course));
}
