// Where an attack stands among its nine steps, and what its columns can expect.

import { STAGES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ruleLink } from "../../rules/dialog.js";
import { distinct } from "../actions.js";
import { resultRange, signed } from "../labels.js";

/** @import { Forecast, Names, Presentation, View } from "../../client/types.js" */

/** @param {View} view */
function stageOf({ step, attack }) {
  const afterCombat = step === "loss" && attack?.columns[attack.current].result !== null;
  return STAGES.findIndex(({ name, steps }) => (afterCombat ? name === "combat" : steps.includes(step)));
}

/** @param {Presentation} presentation @param {Names} names */
export function attackPanel({ view, preview }, names) {
  const stage = stageOf(view);
  if (stage < 0) return [];
  const { name, rule } = STAGES[stage];
  const dots = STAGES.map(({ name: each }, index) =>
    h(
      "li",
      {
        class: index < stage ? "past" : "",
        "aria-current": index === stage ? "step" : null,
        title: t(`stage.${each}`),
      },
      h("span", { class: "visually-hidden" }, t(`stage.${each}`)),
    ),
  );
  const where = t("play.stage", { number: stage + 1, stages: STAGES.length, stage: t(`stage.${name}`) });
  const guide = h(
    "div",
    { class: "attack-guide" },
    h("ol", { "aria-label": t("play.stages") }, ...dots),
    h("p", {}, where, " ", ruleLink(rule)),
  );
  const cards = preview.columns.map((forecast, index) => forecastCard(forecast, index, view, names));
  return [
    guide,
    cards.length > 0 &&
      h(
        "div",
        { class: "forecasts", tabindex: 0, role: "group", "aria-label": t("play.forecast") },
        cards,
        outlook(preview.columns),
      ),
  ];
}

/** @param {Forecast} forecast @param {number} index @param {View} view @param {Names} names */
function forecastCard(forecast, index, view, names) {
  const count = view.armies[view.phase.side].blocks.filter((block) => block.column === index).length;
  const defenders = forecast.defending_strengths.map((strength) => signed(-strength)).join(" / ");
  const lines = [
    term(t("modifier.attacking-strength"), signed(forecast.attacking_strength)),
    term(t("modifier.defending-strength"), defenders),
    ...forecast.modifiers.map(({ name, value }) => term(t(`modifier.${name}`), signed(value))),
  ];
  return h(
    "section",
    { class: "forecast" },
    h(
      "h2",
      {},
      t("play.forecast.title", {
        target: names.positions[forecast.target],
        count: Math.max(1, count),
      }),
    ),
    h("strong", {}, resultRange(forecast)),
    h("ul", { class: "sum" }, ...lines),
    forecast.may_be_iron && h("p", { class: "aside" }, t("play.forecast.iron")),
  );
}

/** What holds for the whole attack. @param {Forecast[]} columns */
function outlook(columns) {
  const support = distinct(columns.flatMap((column) => column.supporting_positions)).length;
  const defence = columns[0].defending_positions.length;
  const notes = [
    t("play.forecast.wins"),
    columns.length > 1 && t("play.forecast.two"),
    support ? t("play.forecast.support", { count: support }) : t("play.forecast.no-support"),
    defence ? t("play.forecast.defence", { count: defence }) : t("play.forecast.no-defence"),
  ];
  return h("p", { class: "aside" }, notes.filter(Boolean).join(" "));
}

/** @param {string} name @param {string} value */
const term = (name, value) => h("li", {}, h("span", {}, name), " ", h("b", {}, value));
