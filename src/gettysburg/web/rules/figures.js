/** The diagrams, and the rules that they explain. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { attackSteps } from "./attack-steps.js";
import {
  block,
  borders,
  DOWN,
  fire,
  LEFT,
  label,
  marker,
  pointer,
  RIGHT,
  sketch,
  square,
  squares,
  stressed,
  UP,
  woods,
} from "./sketch.js";

/** @import { Point } from "../board/plane.js" */
/** @import { Link } from "./prose.js" */

/** In the rulebook a figure stands under the first of its rules. Shown alone, each of them has it. */
const FIGURES = [
  { name: "facing", draw: facing, rules: ["1.2", "1.1"] },
  { name: "steps", draw: steps, rules: ["1.4", "10.1"] },
  { name: "fire", draw: fieldOfFire, rules: ["2.2", "2.1"] },
  { name: "engaged", draw: engaged, rules: ["2.3", "1.5", "7.5"] },
  { name: "withdrawal", draw: withdrawal, rules: ["7.6", "7.4", "8.13"] },
  { name: "attack", draw: attackSteps, rules: ["8.1", "8.2"] },
  { name: "flank", draw: flank, rules: ["8.10"] },
  { name: "objectives", draw: objectives, rules: ["11.3"] },
];

/** @param {string} number @param {Link} link */
export function figureAbout(number, link) {
  const found = FIGURES.find(({ rules }) => rules.includes(number));
  return (
    found &&
    h("figure", { class: "rules-figure" }, found.draw(link), h("figcaption", {}, t(`rules.figure.${found.name}`)))
  );
}

/** @param {string} number @param {Link} link */
export function figureUnder(number, link) {
  return FIGURES.some(({ rules }) => rules[0] === number) && figureAbout(number, link);
}

function facing() {
  return sketch(
    [-0.15, 0.2],
    [3.15, 1.8],
    squares(),
    stressed([2, 1], [3, 1]),
    block("union", [1.5, 1], UP),
    label([0.5, 0.55], t("rules.label.area")),
    label([1.5, 0.55], t("rules.label.front")),
    label([1.5, 1.45], t("rules.label.rear")),
    label([2.5, 1.2], t("rules.label.position")),
  );
}

function steps() {
  return sketch(
    [0.35, -0.15],
    [3.65, 1.15],
    woods(square(2, 0)),
    squares(),
    block("union", [1, 0.5], RIGHT, { gone: true }),
    pointer("route", [1.22, 0.5], [1.84, 0.5]),
    pointer("route", [2.04, 0.5], [2.75, 0.5]),
    block("union", [3, 0.5], RIGHT),
    label([1.5, 0.22], t("rules.label.one-step")),
    label([2.5, 0.22], t("rules.label.two-steps")),
    label([2.5, 0.8], t("rules.label.woods")),
  );
}

function fieldOfFire() {
  /** @type {Point[][]} */
  // biome-ignore format: one area a line
  const [front, left, ahead, right, rear] = [
    [[1.05, 2], [1.95, 2], [2.6, 1.5], [1.95, 0.85], [1.05, 0.85], [0.4, 1.5]],
    [[0.4, 1.5], [1.05, 0.85], [0.7, 0.05], [-0.3, 0.05], [-0.3, 1.3]],
    [[1.05, 0.85], [1.95, 0.85], [2.3, 0.05], [0.7, 0.05]],
    [[2.6, 1.5], [1.95, 0.85], [2.3, 0.05], [3.3, 0.05], [3.3, 1.3]],
    [[1.05, 2], [1.95, 2], [2.2, 2.8], [0.8, 2.8]],
  ];
  return sketch(
    [-0.15, -0.05],
    [3.15, 2.3],
    woods(left),
    fire("union", "front", front),
    fire("union", "extended", ahead),
    borders([front, left, ahead, right, rear]),
    block("union", [1.5, 2], UP),
    block("confederate", [2.275, 1.175], (DOWN + LEFT) / 2),
    label([1.4, 1.42], t("rules.label.front")),
    label([1.5, 0.45], t("rules.label.extended")),
    label([0.35, 0.7], t("rules.label.woods")),
  );
}

function engaged() {
  return sketch(
    [0.7, -0.15],
    [4.1, 1.5],
    fire("union", "front", square(1, 0)),
    fire("union", "extended", square(2, 0)),
    squares(),
    block("union", [1, 0.5], RIGHT),
    ...[1, 2, 3].map((n) => [block("confederate", [n + 0.5, 1], UP), label([n + 0.5, 1.28], String(n))]),
  );
}

function withdrawal() {
  return sketch(
    [-0.2, -0.15],
    [3.2, 1.15],
    squares(),
    block("confederate", [0, 0.5], RIGHT),
    block("union", [1, 0.5], LEFT, { gone: true }),
    pointer("route", [1.14, 0.5], [1.84, 0.5]),
    pointer("route", [2.04, 0.5], [2.66, 0.5]),
    block("union", [3, 0.5], LEFT),
    label([1.5, 0.22], "1"),
    label([2.4, 0.22], "2"),
    label([1.5, 0.8], t("rules.label.rear")),
  );
}

function flank() {
  return sketch(
    [-0.15, -0.1],
    [3.15, 2.25],
    fire("confederate", "front", square(1, 0)),
    squares(),
    block("union", [1.5, 1], DOWN),
    block("confederate", [1.5, 2], UP),
    pointer("column confederate", [1.5, 1.78], [1.5, 1.42]),
    block("confederate", [2, 0.5], LEFT),
    label([2.5, 1.55], t("rules.label.attack")),
    label([2.55, 0.5], t("rules.label.threat")),
    label([1.4, 0.5], "+1"),
  );
}

function objectives() {
  return sketch(
    [0.15, 0.45],
    [3.85, 2.55],
    squares(),
    ...[1, 2, 3].map((x) => [stressed([x, 1], [x, 2]), label([x, 1.22], String(x))]),
    marker([0.5, 1.5]),
    marker([3.5, 1.5]),
    pointer("route", [3.5, 1.25], [3.5, 0.72]),
    pointer("route", [3.5, 1.75], [3.5, 2.28]),
    pointer("route", [3.25, 1.5], [2.85, 1.5]),
    label([2.48, 1.5], "×", "large"),
  );
}
