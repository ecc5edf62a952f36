/** The players' clocks in words. The server keeps the real ones. */

import { t } from "../lib/i18n.js";
import { playerName } from "./players.js";

/** @import { ClocksView, Summary } from "../client/types.js" */
/** @typedef {ClocksView["control"]} TimeControl */

const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * Counts the seconds from now on. It is deaf to the device's time of day, which can jump.
 * @returns {() => number}
 */
export function stopwatch() {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

/** @param {ClocksView} clocks @param {string} side @param {number} elapsed Seconds since the server told them. */
export const secondsLeft = ({ left, running }, side, elapsed) =>
  Math.max(0, left[side] - (side === running ? elapsed : 0));

/** @param {TimeControl} control */
export function aboutClock(control) {
  if ("days" in control) return t("clock.about.days", { count: control.days });
  return t("clock.about.minutes", { count: control.minutes, increment: control.increment });
}

/** @param {number} left In seconds. @param {TimeControl} control */
export function timeLeft(left, control) {
  const seconds = Math.ceil(left);
  if ("minutes" in control) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const rounded = Math.ceil(seconds / 60) * 60;
  const [days, hours, minutes] = [rounded / DAY, (rounded % DAY) / HOUR, (rounded % HOUR) / 60].map(Math.floor);
  return days ? t("clock.left.days", { days, hours }) : t("clock.left.hours", { hours, minutes });
}

/** Whose clock runs, and what is left on it. @param {Summary} game @param {number} elapsed */
export function runningClock({ clocks, players, your_turn }, elapsed) {
  if (!clocks?.running) return null;
  const [left, name] = [secondsLeft(clocks, clocks.running, elapsed), playerName(players, clocks.running)];
  if (!left) return your_turn ? t("clock.out.yours") : t("clock.out", { name });
  const time = timeLeft(left, clocks.control);
  return your_turn ? t("clock.left.yours", { time }) : t("clock.left", { name, time });
}
