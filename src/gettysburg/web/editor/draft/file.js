/** A draft as an ordinary scenario file. */

import { fileStem } from "../../lib/download.js";

/** @import { ScenarioDraft } from "../types.js" */

const WIDTH = 116;
/** Tables that lie deeper are written on one line. */
const SECTION_DEPTH = 2;

/** @param {ScenarioDraft} document */
export function fileOf(document) {
  return new File([tomlOf(document)], `${fileStem(document.name) || "scenario"}.toml`);
}

/** @param {ScenarioDraft} document @returns {ScenarioDraft} */
export const withoutPicture = (document) => ({ ...document, board: { ...document.board, picture: undefined } });

/** The picture comes last, so that the rest can be read and edited as text. @param {ScenarioDraft} document */
export function tomlOf(document) {
  const { format, revision, name } = document;
  const lines = sectionOf([], Object.assign({ format, revision, name }, withoutPicture(document)));
  if (document.board.picture) {
    const { jpeg, ...ground } = document.board.picture;
    const rows = jpeg.match(new RegExp(`\\S{1,${WIDTH}}`, "g")) ?? [];
    lines.push(...sectionOf(["board", "picture"], ground), `jpeg = '''\n${rows.join("\n")}'''`);
  }
  return `${lines.join("\n")}\n`;
}

/** @param {string[]} path @param {object} table @returns {string[]} */
function sectionOf(path, table) {
  const isSection = (/** @type {unknown} */ value) => path.length < SECTION_DEPTH && isTable(value);
  const entries = givenIn(table);
  return [
    ...(path.length ? ["", `[${path.map(keyOf).join(".")}]`] : []),
    ...entries.filter(([, value]) => !isSection(value)).map(([key, value]) => `${keyOf(key)} = ${wrapped(value)}`),
    ...entries.filter(([, value]) => isSection(value)).flatMap(([key, value]) => sectionOf([...path, key], value)),
  ];
}

/** @param {unknown} value */
function wrapped(value) {
  if (!Array.isArray(value) || inline(value).length < WIDTH) return inline(value);
  const rows = [""];
  for (const item of value.map(inline)) {
    if (rows[rows.length - 1] && rows[rows.length - 1].length + item.length >= WIDTH) rows.push("");
    rows[rows.length - 1] += ` ${item},`;
  }
  return `[\n${rows.map((row) => `   ${row}\n`).join("")}]`;
}

/** @param {any} value @returns {string} */
function inline(value) {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (isTable(value)) {
    const pairs = givenIn(value).map(([key, each]) => `${keyOf(key)} = ${inline(each)}`);
    return pairs.length ? `{ ${pairs.join(", ")} }` : "{}";
  }
  return typeof value === "boolean" || Number.isFinite(value) ? String(value) : "nan";
}

/** TOML takes a JSON string, but for a bare delete character and half of a surrogate pair. @param {string} text */
const quoted = (text) => JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd")).replaceAll("\x7f", "\\u007f");

/** @param {string} key */
const keyOf = (key) => (/^[\w-]+$/.test(key) ? key : quoted(key));

/** @param {unknown} value */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {object} table */
const givenIn = (table) => Object.entries(table).filter(([, value]) => value !== undefined && value !== null);
