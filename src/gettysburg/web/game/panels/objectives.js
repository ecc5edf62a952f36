// The objectives, and what it takes to win (13.1).

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";
import { placeButton, section } from "./parts.js";

/** @import { ObjectiveClaim, Presentation, ScenarioData } from "../../client/types.js" */
/** @import { ShowPlaces } from "./parts.js" */

/** @param {Pick<Presentation, "view" | "preview">} presentation @param {ScenarioData} scenario @param {ShowPlaces} show */
export function objectivesPanel({ view: { objectives, readings }, preview }, scenario, show) {
  const anyTurn = readings.victory_time === "any-turn";
  const needed = scenario.victory.held_phases;
  const items = objectives.map(({ area, control, held }) =>
    h(
      "li",
      {},
      placeButton(scenario.names.areas[area], { areas: [area] }, show),
      h("span", { class: `side-name ${control}` }, t(`play.side.short.${control}`)),
      control === "confederate" &&
        earlyDay(scenario, anyTurn) !== null &&
        h("small", {}, t("play.held", { held: Math.min(held, needed), count: needed })),
      preview.claims.filter((claim) => claim.area === area).map(claimNote),
    ),
  );
  const terms = h("p", { class: "small-print" }, ...withRuleLinks(victoryTerms(scenario, objectives.length, anyTurn)));
  return section(t("play.objectives"), h("ul", { class: "pairs" }, ...items), terms);
}

/** @param {ObjectiveClaim} claim */
function claimNote({ side, hindrance }) {
  const text = t(`play.claim.${hindrance ?? "open"}`, { subject: t(`side.${side}`) });
  return h("small", { class: "claim" }, ...withRuleLinks(text));
}

/** @param {ScenarioData} scenario @param {number} markers @param {boolean} anyTurn */
function victoryTerms(scenario, markers, anyTurn) {
  const { victory, days, names } = scenario;
  const last = days[days.length - 1].number;
  const first = earlyDay(scenario, anyTurn);
  const terms = { count: victory.objectives, day: names.days[last] };
  const sentences = [markers === 1 ? t("short.win", terms) : t("play.win.last", terms)];
  if (first !== null) {
    const slots = { count: victory.held_phases, day: names.days[first] };
    sentences.push(anyTurn ? t("play.win.any-turn", slots) : t("play.win.early", slots));
  }
  return sentences.join(" ");
}

/** The first day on which the Confederates can win before the battle's end, if there is one. @param {ScenarioData} scenario @param {boolean} anyTurn */
const earlyDay = ({ victory, days }, anyTurn) =>
  (anyTurn ? days : days.slice(0, -1)).find(({ number }) => number >= victory.from_day)?.number ?? null;
