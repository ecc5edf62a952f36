// The step's buttons, and what the player should read before he presses one.

import { h } from "../../lib/dom.js";
import { inCatalogue, t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";
import { drawForecast } from "../attack/forecast.js";
import { drawGuide } from "../attack/guide.js";
import { drawReport, latestReport } from "../attack/report.js";
import { discardSwitch } from "../settings.js";
import { drawButtons } from "./buttons.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { BattleState, Handlers } from "../types.js" */

/** By step, the readings that its help states. @type {Record<string, Record<string, string>>} */
const HELP_ASSUMES = {
  withdrawals: { withdrawing: "cavalry", withdrawal_range: "engaged" },
  attacks: { attack_range: "two-steps" },
};

/** @param {string} key @param {import("../../client/types.js").View} view */
function helpText(key, { step, readings }) {
  const others = Object.entries(HELP_ASSUMES[step] ?? {}).filter(
    ([name, usual]) => (readings[name] ?? usual) !== usual,
  );
  const text = others.map(([name]) => t(`reading.${name}.${readings[name]}.text`)).join(" ");
  return text ? `${t(key)} ${t("readings.in-this-game", { text })}` : t(key);
}

/** @param {BattleState} state @param {Handlers} handlers @param {Child} notice */
export function drawChoices(state, handlers, notice) {
  const { presentation, offer, selection, question } = state;
  const { view, legal, log } = presentation;
  // Each question has buttons of its own, so that the focus never stays on one that has changed its meaning.
  const group = { key: question, class: "game-choices", role: "group", "aria-label": t("play.choices") };
  if (state.narration !== null) {
    const skip = h("button", { type: "button", class: "skip", onclick: handlers.skip }, t("play.skip"));
    return h("div", { ...group, "data-step": "" }, h("div", { class: "buttons" }, skip));
  }
  const help = `play.help.${selection.group ? "group" : view.step}`;
  return h(
    "div",
    { ...group, "data-step": view.step },
    notice,
    drawReport(latestReport(log, state.answeredAt)),
    drawGuide(view),
    offer.note && h("p", { class: "small-print" }, withRuleLinks(offer.note)),
    h("div", { class: "buttons" }, drawButtons(offer.buttons ?? [], state.notice?.advice?.first?.text, handlers)),
    drawForecast(presentation, state.forecast, state.scenario.names),
    offer.automatic && h("div", { class: "help" }, discardSwitch()),
    legal.length > 0 && inCatalogue(help) && h("p", { class: "small-print help" }, withRuleLinks(helpText(help, view))),
  );
}
