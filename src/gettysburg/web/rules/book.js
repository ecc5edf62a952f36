/** The rulebook, fetched once for each language and only when a rule is first shown. */

import { useInk } from "../board/ink.js";
import { get } from "../client/api.js";
import { useStyles } from "../lib/dom.js";
import { language } from "../lib/i18n.js";

/** @import { Rulebook } from "../client/types.js" */

/** @type {Map<string, Rulebook>} */
const books = new Map();

/** @returns {Promise<Rulebook>} */
export async function openBook() {
  const code = language();
  const styles = [useInk(), useStyles(new URL("rules.css", import.meta.url))];
  const [book] = await Promise.all([books.get(code) ?? get("api/rules"), ...styles]);
  books.set(code, book);
  return book;
}
