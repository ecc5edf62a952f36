/**
 * One gesture answers one question. The second half of a double click or a double Enter, and the repeats of a held key,
 * are echoes: they would land on whatever the first half brought up.
 */

/** As long as a system allows between the halves of a double click. */
const ECHO_MILLISECONDS = 500;
const PRESSING_KEYS = ["Enter", " "];

let lastKey = { key: "", time: 0 };
let keyEchoes = false;
/** @type {Element | null} */
let lastPressed = null;

/** A click that a key makes counts as that key. @param {MouseEvent | KeyboardEvent} event */
export const isEcho = (event) => (event instanceof MouseEvent && event.detail > 0 ? event.detail > 1 : keyEchoes);

/** Whether a key is the page's to act on, and not a text field's, a menu's or the system's. @param {KeyboardEvent} event */
export function isShortcut({ target, ctrlKey, metaKey, altKey }) {
  const typing =
    target instanceof HTMLElement && (target.isContentEditable || target.matches("input, textarea, select"));
  return !(typing || ctrlKey || metaKey || altKey);
}

addEventListener(
  "keydown",
  ({ key, repeat, timeStamp }) => {
    const soon = key === lastKey.key && timeStamp - lastKey.time < ECHO_MILLISECONDS;
    keyEchoes = PRESSING_KEYS.includes(key) && (repeat || soon);
    lastKey = { key, time: timeStamp };
  },
  { capture: true },
);

// Space presses a button as it comes up. A screen reader's press, later on, comes with no key at all.
addEventListener("keyup", () => setTimeout(() => (keyEchoes = false)), { capture: true });
addEventListener("pointerdown", () => (lastKey = { key: "", time: 0 }), { capture: true });

// A control that stays where it is, such as a zoom button, may be pressed again and again.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element ? event.target.closest("button, a[href]") : null;
    if (!event.isTrusted) return;
    if (!isEcho(event)) lastPressed = control;
    else if (control && (control !== lastPressed || control.matches("[data-once]"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  { capture: true },
);
