/** The rulebook, fetched once for each language and only when a rule is first shown. */

import { get } from "../lib/api.js";
import { useStyles } from "../lib/dom.js";
import { language } from "../lib/i18n.js";

/** @import { Rulebook } from "../lib/types.js" */

/** @type {Map<string, Rulebook>} */
const books = new Map();

/** @returns {Promise<Rulebook>} */
export async function openBook() {
  const code = language();
  const styles = ["../board/ink.css", "rules.css"].map((file) => useStyles(new URL(file, import.meta.url)));
  const [book] = await Promise.all([books.get(code) ?? get("api/rules"), ...styles]);
  books.set(code, book);
  return book;
}
