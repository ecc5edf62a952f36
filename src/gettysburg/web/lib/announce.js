/** Telling the player something without moving the focus. */

import { messageOf } from "../client/api.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

const LIFETIME = 6000;

const voice = /** @type {HTMLElement} */ (document.getElementById("voice"));
const toasts = /** @type {HTMLElement} */ (document.getElementById("toasts"));

/**
 * Says a sentence to a screen reader only. Sentences are read in the order given.
 * @param {string} sentence
 */
export function announce(sentence) {
  // Behind a modal dialog the page is mute, so each dialog has a voice of its own.
  const inDialog = [...document.querySelectorAll("dialog[open] > [aria-live]")].at(-1);
  showBriefly(inDialog ?? voice, h("p", {}, sentence));
}

/** Takes back all that was said or shown, so that none of it reaches the next player at this screen. */
export function hush() {
  voice.replaceChildren();
  toasts.replaceChildren();
}

/**
 * Shows a short message for a few seconds, above any dialog. A screen reader says it too.
 * @param {Child[]} message
 */
export function toast(...message) {
  const note = h("p", { class: "toast" }, ...message);
  showBriefly(toasts, note);
  announce(note.textContent ?? "");
  liftToasts();
}

/** Only what is inside a modal dialog can lie over it. */
function liftToasts() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  (dialog ?? document.body).append(toasts);
  dialog?.addEventListener("close", liftToasts);
}

/**
 * Wraps a listener so that its failure is shown to the player.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} work
 * @returns {(...args: Arguments) => Promise<void>}
 */
export function reporting(work) {
  return async (...args) => {
    try {
      await work(...args);
    } catch (error) {
      toast(messageOf(error));
    }
  };
}

/**
 * @param {Element} parent
 * @param {HTMLElement} line
 */
function showBriefly(parent, line) {
  parent.append(line);
  setTimeout(() => line.remove(), LIFETIME);
}
