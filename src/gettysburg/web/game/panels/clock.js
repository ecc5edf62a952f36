// The day, the hour, and where the turn stands (5.6, 7.1).

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { enemyOf, SIDES } from "../../lib/sides.js";
import { clockLabel } from "../labels.js";
import { sideName, stepper } from "./parts.js";

/** @import { ScenarioData, View } from "../../client/types.js" */

/** The parts of an action phase, each with its steps. The steps of an attack are those that are not listed. */
const PARTS = {
  tokens: ["tray-limit", "night-choice", "remove", "night-withdraw"],
  withdrawals: ["withdrawals", "withdraw-to"],
  attacks: [],
  reinforcements: ["forgo", "reinforcements", "road-to", "field-to"],
  marches: ["marches", "march-to"],
  works: ["field-works", "night-cut"],
  orders: ["orders", "pay-withdraw", "pay-hold"],
};
const BETWEEN_PHASES = ["set-up", "duration", "objectives", "over"];

/** The time and both orders, in one line. @param {View} view @param {ScenarioData} scenario */
export const clockStrip = (view, { names }) => [
  h("strong", {}, clockLabel(view, names)),
  ...SIDES.map((side) => {
    const { order } = view.armies[side];
    return h("span", {}, sideName(side), " ", h("b", { "data-order": order }, t(`play.order.short.${order}`)));
  }),
];

/** @param {View} view @param {ScenarioData} scenario */
export function clockPanel(view, scenario) {
  const { clock } = view;
  const notes = [
    clock.next_first !== clock.first && t(`play.next-first.${clock.next_first}`),
    clock.short && t(`play.short-turn.${enemyOf(clock.first)}`),
  ];
  return h(
    "section",
    { class: "game-section clock" },
    h("h2", {}, clockLabel(view, scenario.names)),
    calendar(view, scenario),
    !view.outcome && turnPhases(view),
    ...notes.map((note) => note && h("p", { class: "small-print" }, note)),
  );
}

/** A cell for each hour and night. The heading says the same in words. @param {View} view @param {ScenarioData} scenario */
function calendar({ clock }, { days }) {
  const turnEnd = clock.hour + Math.max(1, clock.hours);
  const cells = days.flatMap(({ number, start, end }, index) => {
    const today = number === clock.day;
    const hours = Array.from({ length: end - start }, (_, n) => {
      if (number < clock.day || (today && (clock.night || start + n < clock.hour))) return "past";
      return today && start + n < turnEnd ? "now" : "";
    });
    return index === days.length - 1 ? hours : [...hours, today && clock.night ? "night now" : "night"];
  });
  return h("div", { class: "calendar", "aria-hidden": "true" }, ...cells.map((kind) => h("i", { class: kind })));
}

/** @param {View} view */
function turnPhases(view) {
  const { clock, phase, step } = view;
  const acting = BETWEEN_PHASES.includes(step) ? step : phase.side;
  /** @type {(key: string, ...children: (Node | string | false)[]) => HTMLElement} */
  const item = (key, ...children) => h("li", { "aria-current": key === acting ? "step" : null }, ...children);
  const player = (/** @type {string} */ side, /** @type {string} */ role) =>
    item(side, sideName(side), " ", h("small", {}, role), side === acting && actionParts(view));
  return h(
    "ol",
    { class: "phases", "aria-label": t("play.phases") },
    step === "set-up" && item("set-up", t("play.phase.set-up")),
    !clock.night && item("duration", t("play.phase.duration")),
    player(clock.first, t("play.first-player")),
    player(enemyOf(clock.first), t("play.second-player")),
    !clock.night && item("objectives", t("play.objectives")),
  );
}

/** @param {View} view */
function actionParts({ step, clock }) {
  const parts = Object.entries(PARTS).filter(([part]) => part !== (clock.night ? "attacks" : "works"));
  const found = parts.findIndex(([, steps]) => steps.some((each) => each === step));
  const current = found < 0 ? parts.findIndex(([part]) => part === "attacks") : found;
  return stepper(
    t("play.parts"),
    parts.map(([part]) => t(`play.part.${part}`)),
    current,
  );
}
