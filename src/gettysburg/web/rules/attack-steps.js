/** The nine steps of an attack, as a strip of pictures. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { block, DOWN, label, pointer, sketch, squares, token, UP } from "./sketch.js";

/** @import { Link } from "./prose.js" */

const defender = () => block("union", [1.5, 1], DOWN);
const attacker = (y = 2) => block("confederate", [1.5, y], UP);
const defending = (strength = "?") => token("union", [2.2, 1], strength);
const attacking = (strength = "?") => token("confederate", [2.2, 2], strength);

/** @type {[rule: string, marks: () => SVGElement[]][]} */
const STEPS = [
  ["8.2", () => [attacker(), pointer("column confederate", [1.5, 1.78], [1.5, 1.42])]],
  ["8.4", () => [attacker(), defending()]],
  ["8.5", () => [attacker(), defending(), attacking()]],
  ["8.6", () => [attacker(), defending("3"), attacking("2")]],
  ["8.7", () => [attacker(), defending("3"), attacking("2"), pointer("aim confederate", [2.15, 1.8], [1.85, 1.27])]],
  ["8.8", () => [attacker(1.7), defending("3"), pointer("aim union", [2.2, 1.2], [1.98, 1.5])]],
  ["8.9", () => [attacker(1.36), pointer("column confederate", [1.5, 2], [1.5, 1.68])]],
  ["8.10", () => [attacker(1.27), label([2.2, 1.3], "±", "large")]],
  ["8.13", () => [attacker(1.36), pointer("route confederate", [1.5, 1.52], [1.5, 2.08])]],
];

/** @param {Link} link */
export function attackSteps(link) {
  const panels = STEPS.map(([rule, marks], index) =>
    h(
      "li",
      {},
      sketch([0.9, 0.72], [2.56, 2.28], squares(), defender(), marks()),
      h("span", {}, h("strong", {}, `${index + 1}.`), " ", t(`rules.attack.${index + 1}`), " (", link(rule), ")"),
    ),
  );
  return h("ol", { class: "rules-strip" }, panels);
}
