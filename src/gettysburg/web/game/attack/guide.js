// Where an attack stands among its nine steps.

import { STAGES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ruleLink } from "../../rules/dialog.js";

/** @import { View } from "../../client/types.js" */

/** @param {View} view */
function stageOf({ step, attack }) {
  const afterCombat = step === "loss" && attack?.columns[attack.current].result !== null;
  return STAGES.findIndex(({ name, steps }) => (afterCombat ? name === "combat" : steps.includes(step)));
}

/** @param {View} view */
export function drawGuide(view) {
  const stage = stageOf(view);
  if (stage < 0) return null;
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
  return h(
    "div",
    { class: "attack-guide" },
    h("ol", { "aria-label": t("play.stages") }, ...dots),
    h("p", {}, where, " ", ruleLink(rule)),
  );
}
