/** Whether anyone is looking at the page. A tab that was left open on a desk is not being looked at. */

const IDLE = 3 * 60_000;
const SIGNS = ["pointermove", "pointerdown", "keydown", "input", "wheel"];

let lastSign = document.hidden ? 0 : Date.now();
const news = new EventTarget();

export function isLooking() {
  return !document.hidden && Date.now() - lastSign < IDLE;
}

/**
 * @param {() => void} listener Called when he looks again.
 * @param {AbortSignal} signal
 */
export function onReturn(listener, signal) {
  news.addEventListener("return", listener, { signal });
}

function noteSign() {
  const away = !isLooking();
  lastSign = document.hidden ? 0 : Date.now();
  if (away && isLooking()) news.dispatchEvent(new Event("return"));
}

for (const sign of SIGNS) addEventListener(sign, noteSign, { capture: true, passive: true });
document.addEventListener("visibilitychange", noteSign);
