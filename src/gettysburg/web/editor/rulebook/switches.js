/** The switches of a rule, and their values in a draft. */

/** @import { Rule } from "../../client/types.js" */
/** @import { ScenarioDraft } from "../types.js" */
/**
 * @typedef {object} Switch
 * @property {["readings" | "numbers" | "options", string]} path Where a file says it.
 * @property {string} name In the catalogue.
 * @property {any[]} values For a number, the least and the most.
 * @property {any} ours
 * @property {(revision: number) => any} usual What a file plays if it does not say.
 */

/** @param {Rule} rule @returns {Switch[]} */
export function switchesOf({ readings, numbers, options }) {
  /** @type {(kind: Switch["path"][0], name: string, values: any[], defaults: any[]) => Switch} */
  const declared = (kind, name, values, defaults) => ({
    path: [kind, name.replaceAll("-", "_")],
    name,
    values,
    ours: defaults.at(-1),
    usual: (revision) => defaults[revision - 1] ?? defaults.at(-1),
  });
  return [
    ...readings.map(({ name, choices, defaults }) => declared("readings", name, choices.map(read), defaults.map(read))),
    ...numbers.map(({ name, least, most, defaults }) => declared("numbers", name, [least, most], defaults)),
    ...options.map((id) => declared("options", id, [false, true], [false])),
  ];
}

/** The rulebook spells every reading as text, and a file does not. @param {string} text */
const read = (text) => (/^(true|false|\d+)$/.test(text) ? JSON.parse(text) : text);

/** @param {ScenarioDraft} document @param {Switch} setting */
export const chosenIn = (document, { path: [kind, key], usual }) => document[kind]?.[key] ?? usual(document.revision);

/** @param {ScenarioDraft} document @param {Switch} setting */
export const differs = (document, setting) => String(chosenIn(document, setting)) !== String(setting.ours);

/** @param {ScenarioDraft} document @param {Switch[]} switches */
export function followOurs(document, switches) {
  for (const {
    path: [kind, key],
    ours,
  } of switches.filter((each) => differs(document, each))) {
    document[kind] = { ...document[kind], [key]: ours };
  }
}
