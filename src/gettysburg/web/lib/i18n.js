/** The page's language, and its sentences from the server's catalogue. */

import { backend } from "../client/backend.js";
import { recall, remember } from "./storage.js";

/** Each language under its own name, which is never translated. */
export const LANGUAGES = new Map([
  ["en", "English"],
  ["it", "Italiano"],
]);
const STORED = "gettysburg.language";

/** @type {Record<string, string | { one: string, other: string }>} */
let catalogue = {};

export function language() {
  return document.documentElement.lang;
}

/** The one that the player chose, or else the first of the browser's that we have. */
export function preferredLanguage() {
  const wishes = [recall(STORED) ?? "", ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((code) => LANGUAGES.has(code)) ?? "en";
}

/** @param {string} code */
export function rememberLanguage(code) {
  remember(STORED, code);
}

/** @param {string} code */
export async function loadLanguage(code) {
  const reply = await backend.fetch(`api/text/${code}`);
  catalogue = await reply.json();
  document.documentElement.lang = code;
}

/** @param {string} key */
export const tells = (key) => key in catalogue;

/**
 * A whole sentence with its `{name}` slots filled. The slot `count` chooses between its plural forms.
 * @param {string} key
 * @param {Record<string, unknown>} slots
 */
export function t(key, slots = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`The catalogue has no "${key}".`);
    return key;
  }
  const sentence = typeof entry === "string" ? entry : entry[slots.count === 1 ? "one" : "other"];
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));
}
