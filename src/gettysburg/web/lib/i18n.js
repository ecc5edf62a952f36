/** The page's language, and its sentences from the server's catalogue. */

import { backend } from "../client/backend.js";
import { recall, remember } from "./storage.js";

const STORED = "gettysburg.language";

/** Each language's own name for itself, by its code. `preferredLanguage` fills it. @type {Map<string, string>} */
export const LANGUAGES = new Map();

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");

export function language() {
  return document.documentElement.lang;
}

/** The one that the player chose, or else the first of the browser's that we have. */
export async function preferredLanguage() {
  const reply = await backend.fetch("api/languages");
  for (const [code, name] of Object.entries(await reply.json())) LANGUAGES.set(code, name);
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
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

/** @param {string} key */
export const inCatalogue = (key) => key in catalogue;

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
  const sentence = typeof entry === "string" ? entry : (entry[plurals.select(Number(slots.count))] ?? entry.other);
  return sentence.replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));
}
