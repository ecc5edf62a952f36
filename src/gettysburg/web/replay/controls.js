import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Timeline } from "./timeline.js" */

const ICONS = {
  back: "M14 4 8 10l6 6",
  forward: "m6 4 6 6-6 6",
  turnBack: "M10 4 4 10l6 6M17 4l-6 6 6 6",
  turnForward: "m10 4 6 6-6 6M3 4l6 6-6 6",
};

/**
 * The buttons and the slider that move through a game.
 * @param {Timeline} timeline
 * @param {{seek: (step: number) => void, advance: (step: number) => void, pause: () => void}} player
 *   `seek` jumps to a step, and `advance` plays up to one.
 */
export function createControls(timeline, { seek, advance, pause }) {
  let step = 0;
  let running = false;
  const { moves, turns, length } = timeline;
  /** @type {(label: string, d: string, onclick: () => void) => HTMLElement} */
  const button = (label, d, onclick) =>
    h(
      "button",
      { type: "button", "aria-label": label, title: label, onclick },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d })),
    );
  function toggle() {
    if (running) return pause();
    if (step === length) seek(0);
    advance(length);
  }
  const backward = [
    button(t("replay.turn-back"), ICONS.turnBack, () => seek(timeline.before(turns, step))),
    button(t("replay.back"), ICONS.back, () => seek(timeline.before(moves, step))),
  ];
  const forward = [
    button(t("replay.forward"), ICONS.forward, () => advance(timeline.after(moves, step))),
    button(t("replay.turn-forward"), ICONS.turnForward, () => seek(timeline.after(turns, step))),
  ];
  const play = h("button", { type: "button", class: "primary", onclick: toggle });
  const slider = h("input", { type: "range", min: 0, max: length, "aria-label": t("replay.slider") });
  slider.addEventListener("input", () => seek(slider.valueAsNumber));

  return {
    element: h("div", { class: "replay-controls" }, slider, backward, play, forward),
    /** @param {number} now @param {string} moment @param {boolean} isRunning */
    show(now, moment, isRunning) {
      step = now;
      running = isRunning;
      slider.valueAsNumber = step;
      slider.setAttribute("aria-valuetext", t("replay.step", { step, length, moment }));
      play.textContent = running ? t("replay.pause") : t("replay.play");
      for (const each of backward) each.setAttribute("aria-disabled", String(step === 0));
      for (const each of forward) each.setAttribute("aria-disabled", String(step === length));
    },
  };
}
