/** Reading the part of the address after `#/`, also when a mail or chat program has been at it. */

/** The screens that people send each other links to, each with the number of ids and secrets that follow its name. */
const SENT = new Map([
  ["join", 2],
  ["seat", 2],
  ["watch", 2],
  ["shared", 3],
  ["games", 1],
  ["game", 1],
  ["replay", 1],
  ["club", 1],
  ["club-join", 2],
  ["member", 1],
  ["organiser", 1],
]);
/** Line breaks with their quote marks, soft hyphens and spaces of no width. */
const WRAPPING = /=?[\r\n][\s>]*|\p{Cf}/gu;
/** A secret or a game's id as we make them, even if spaces broke it up. */
const OURS = /^(?:\s*[0-9a-f]){32}|^(?:\s*[0-9a-f]){12}/i;
/** Without the look behind, a long run of it that is not last would be tried again from each of its characters. */
const LAST_PUNCTUATION = /(?<![.,;:!?)])[.,;:!?)]+$/;

/**
 * The screen's name, and then its parameters.
 * @param {string} hash
 */
export function routeOf(hash) {
  const [name = "", ...params] = partsOf(decoded(hash).replace(WRAPPING, ""));
  const screen = name.replace(/\s/g, "").toLowerCase();
  const count = SENT.get(screen);
  if (!count) return partsOf(hash.replace(LAST_PUNCTUATION, ""));
  return [screen, ...params.map((param, index) => (index < count ? tidied(param) : param))];
}

/** @param {string} hash */
const partsOf = (hash) => hash.split("/").slice(1).filter(Boolean);

/** @param {string} text */
function decoded(text) {
  return new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text") ?? "";
}

/** Without what followed the link: a full stop, a bracket, a word or a tracker's query. @param {string} param */
function tidied(param) {
  const word = param.match(/[\w-]+/)?.[0] ?? "";
  // A program may choose a seat's secret, from more letters than we use.
  if (/^[\w-]{32,64}$/.test(word) && !/^[0-9a-f]{32}[_-]*$/i.test(word)) return word;
  return param.match(OURS)?.[0].replace(/\s/g, "").toLowerCase() ?? word;
}
