/** The secrets that this browser holds, by game. Each has its own entry, so two tabs never overwrite each other's. */

const PREFIX = "gettysburg.secret.";

/** @param {string} id */
export function secretOf(id) {
  return localStorage.getItem(PREFIX + id) || null;
}

/** @param {import("./types.js").Seat} seat */
export function keep({ id, secret }) {
  if (secret) localStorage.setItem(PREFIX + id, secret);
}

/**
 * Leaves an empty entry: a rematch shares its secret, which would bring the game back to the list.
 * @param {string} id
 */
export function forget(id) {
  localStorage.setItem(PREFIX + id, "");
}

/** @param {string} id */
export function isForgotten(id) {
  return localStorage.getItem(PREFIX + id) === "";
}

/** @returns {string[]} */
export function allSecrets() {
  const held = Object.entries(localStorage).filter(([key, secret]) => key.startsWith(PREFIX) && secret);
  return [...new Set(held.map(([, secret]) => secret))];
}
