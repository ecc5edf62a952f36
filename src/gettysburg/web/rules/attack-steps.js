/** The nine steps of an attack, as a strip of pictures. */

import { STAGES } from "../client/constants.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { block, DOWN, label, pointer, sketch, squares, token, UP } from "./sketch.js";

/** @import { Link } from "./prose.js" */

const defender = () => block("union", [1.5, 1], DOWN);
const attacker = (y = 2) => block("confederate", [1.5, y], UP);
const defending = (strength = "?") => token("union", [2.2, 1], strength);
const attacking = (strength = "?") => token("confederate", [2.2, 2], strength);

/** @type {Record<string, () => SVGElement[]>} */
const MARKS = {
  declaration: () => [attacker(), pointer("column confederate", [1.5, 1.78], [1.5, 1.42])],
  "defensive-artillery": () => [attacker(), defending()],
  "attacking-artillery": () => [attacker(), defending(), attacking()],
  reveal: () => [attacker(), defending("3"), attacking("2")],
  bombardment: () => [
    attacker(),
    defending("3"),
    attacking("2"),
    pointer("aim confederate", [2.15, 1.8], [1.85, 1.27]),
  ],
  "defensive-fire": () => [attacker(1.7), defending("3"), pointer("aim union", [2.2, 1.2], [1.98, 1.5])],
  advance: () => [attacker(1.36), pointer("column confederate", [1.5, 2], [1.5, 1.68])],
  combat: () => [attacker(1.27), label([2.2, 1.3], "±", "large")],
  retreat: () => [attacker(1.36), pointer("route confederate", [1.5, 1.52], [1.5, 2.08])],
};

/** @param {Link} link */
export function attackSteps(link) {
  const panels = STAGES.map(({ name, rule }, index) =>
    h(
      "li",
      {},
      sketch([0.9, 0.72], [2.56, 2.28], squares(), defender(), MARKS[name]()),
      h("span", {}, h("strong", {}, `${index + 1}.`), " ", t(`stage.${name}`), " (", link(rule), ")"),
    ),
  );
  return h("ol", { class: "rules-strip" }, panels);
}
