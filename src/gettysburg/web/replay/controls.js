/** The buttons and the slider that move through a game. */

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Timeline } from "./timeline.js" */

const ICONS = {
  back: "M14 4 8 10l6 6",
  forward: "m6 4 6 6-6 6",
  "turn-back": "M10 4 4 10l6 6M17 4l-6 6 6 6",
  "turn-forward": "m10 4 6 6-6 6M3 4l6 6-6 6",
};

/**
 * @param {Timeline} timeline
 * @param {{step: number, moment: string, running: boolean}} now
 * @param {{seek: (step: number) => void, advance: (step: number) => void}} player
 *   `seek` jumps to a step, and `advance` plays up to one.
 */
export function controls(timeline, { step, moment, running }, { seek, advance }) {
  const { moves, turns, length } = timeline;
  /** @param {keyof typeof ICONS} name @param {number} end Where it can go no further. @param {() => void} onclick */
  function button(name, end, onclick) {
    const label = t(`replay.${name}`);
    return h(
      "button",
      { type: "button", "aria-label": label, title: label, "aria-disabled": step === end, onclick },
      svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: ICONS[name] })),
    );
  }
  function toggle() {
    if (running) return seek(step);
    if (step === length) seek(0);
    advance(length);
  }
  return h(
    "div",
    { class: "replay-controls" },
    h("input", {
      type: "range",
      min: 0,
      max: length,
      value: step,
      "aria-label": t("replay.slider"),
      "aria-valuetext": t("replay.step", { step, length, moment }),
      oninput: ({ target }) => seek(target.valueAsNumber),
    }),
    button("turn-back", 0, () => seek(timeline.before(turns, step))),
    button("back", 0, () => seek(timeline.before(moves, step))),
    h("button", { type: "button", class: "primary", onclick: toggle }, running ? t("replay.pause") : t("replay.play")),
    button("forward", length, () => advance(timeline.after(moves, step))),
    button("turn-forward", length, () => seek(timeline.after(turns, step))),
  );
}
