/** The secrets that this browser holds, by game. Each has its own entry, so two tabs never overwrite each other's. */

import { drop, recall, recallAll, remember } from "../lib/storage.js";

const PREFIX = "gettysburg.secret.";
const NEW = "gettysburg.new-secret.";
const CLUB = "gettysburg.club-secret.";
const OWN_MEMBER = "gettysburg.member";

export function newSecret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Those of links to replays, which are never stored. @type {Map<string, string | null>} */
const borrowed = new Map();

/** @param {string} id @param {string | null} secret */
export function borrow(id, secret) {
  borrowed.set(id, secret);
}

/** @param {string} id */
export function secretOf(id) {
  return borrowed.get(id) || recall(PREFIX + id) || null;
}

/** Only for a secret that the server has accepted. @param {import("./types.js").Seat} seat */
export function keep({ id, secret }) {
  borrowed.delete(id);
  if (secret) remember(PREFIX + id, secret);
}

/**
 * Leaves an empty entry: a rematch shares its secret, which would bring the game back to the list.
 * @param {string} id
 */
export function forget(id) {
  remember(PREFIX + id, "");
}

/** @param {string} id */
export function isForgotten(id) {
  return recall(PREFIX + id) === "";
}

/**
 * A secret is new from before the server hears of it until its owner has been shown his link.
 * @param {string | null} secret
 * @param {boolean} now
 */
export function setNew(secret, now) {
  if (secret && now) remember(NEW + secret, secret);
  else drop(NEW + secret);
}

/** @param {string | null} secret */
export function isNew(secret) {
  return recall(NEW + secret) !== null;
}

/** @returns {Record<string, string>} By game. */
export function heldSecrets() {
  return Object.fromEntries(recallAll(PREFIX).filter(([, secret]) => secret));
}

/** A member's or an organiser's. @param {string} secret */
export function keepClubSecret(secret) {
  remember(CLUB + secret, secret);
}

export const holdsClubSecrets = () => recallAll(CLUB).length > 0;

/** The one with which this browser joins clubs, so that one link brings them all. */
export const ownMemberSecret = () => recall(OWN_MEMBER);

/** @param {string} secret */
export function setOwnMemberSecret(secret) {
  keepClubSecret(secret);
  remember(OWN_MEMBER, secret);
}

/** @returns {string[]} */
export function allSecrets() {
  const loose = [...recallAll(NEW), ...recallAll(CLUB)].map(([secret]) => secret);
  return [...new Set([...Object.values(heldSecrets()), ...loose])].sort();
}
