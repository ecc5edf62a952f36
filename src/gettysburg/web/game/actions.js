/** Action strings, as rules/actions.py writes them. */

/** @typedef {{ text: string, verb: string, name: string, numbers: number[] }} Action */

/** @param {string} text @returns {Action} */
export function parseAction(text) {
  const [verb, ...words] = text.split(" ");
  const name = /^[a-z]/.test(words[0] ?? "") ? words[0] : "";
  return { text, verb, name, numbers: words.slice(name ? 1 : 0).map(Number) };
}

/** @param {Action[]} actions @param {string} verb */
export const withVerb = (actions, verb) => actions.filter((action) => action.verb === verb);

/** @param {Action[]} actions @param {string} text */
export const offers = (actions, text) => actions.some((action) => action.text === text);

/** @template T @param {T[]} items */
export const distinct = (items) => [...new Set(items)];
