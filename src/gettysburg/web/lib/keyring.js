/** The secrets that this browser holds, by game. Each has its own entry, so two tabs never overwrite each other's. */

const PREFIX = "gettysburg.secret.";

/** @param {string} id */
export function secretOf(id) {
  return localStorage.getItem(PREFIX + id);
}

/** @param {import("./types.js").Seat} seat */
export function keep({ id, secret }) {
  if (secret) localStorage.setItem(PREFIX + id, secret);
}

/** @param {string} id */
export function forget(id) {
  localStorage.removeItem(PREFIX + id);
}

/** @returns {string[]} */
export function allSecrets() {
  const held = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  return [...new Set(held.map(([, secret]) => secret))];
}
