/** Each calculator's controls. A field is named as the referee's argument is, and the server does every sum. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { eitherSide, oneOf, stepper, toggle } from "./controls.js";
import { rows, tokenRack } from "./rows.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Values } from "./types.js" */

/** @type {(name: string) => string} */
const label = (name) => t(`table.field.${name}`);
/** @type {(values: Values, name: string, most: number, least?: number) => HTMLElement} */
const count = (values, name, most, least = 0) => stepper(label(name), values, name, least, most);
/** @type {(values: Values, name: string, most: number) => HTMLElement} */
const upTo = (values, name, most) => oneOf(label(name), values, name, [...Array(most + 1).keys()]);
/** @type {(values: Values, ...names: string[]) => HTMLElement[]} */
const switches = (values, ...names) => names.map((name) => toggle(label(name), values, name));

/** @type {(values: Values, name: string) => HTMLElement} */
const reductionsLeft = (values, name) =>
  oneOf(label(name), values, name, [null, 1, 2, 3], (n) => (n ? `${n}${n < 3 ? "" : "+"}` : label("not-given")));
/** @type {(counts: Values, most: number) => HTMLElement[]} */
const bySide = (counts, most) => SIDES.map((side) => stepper(t(`side.${side}`), counts, side, 0, most));

/** What a block did before its march. The hour is asked only of one that entered. @param {Values} values */
function earlierMove(values) {
  return [
    oneOf(label("moved"), values, "moved", ["no", "withdrew", "entered"], (how) => t(`table.moved.${how}`)),
    values.moved === "entered" && count(values, "entered_in_hour", 24, 1),
  ];
}

/** The players give each hour's own tokens, from which no count can fall. @param {Values} values */
function runningCounts({ before, hours }) {
  /** @param {string} side */
  const counts = (side) => {
    let total = before[side];
    return hours.map((/** @type {Values} */ hour) => {
      total += hour[side];
      return total;
    });
  };
  return Object.fromEntries(SIDES.map((side) => [side, counts(side)]));
}

/**
 * `question` makes the sum's arguments, where they are not the values themselves.
 * @type {Record<string, { blank: Values, controls: (values: Values) => Child, question?: (values: Values) => Values }>}
 */
export const FORMS = {
  duration: {
    blank: { union_blocks: 6, confederate_blocks: 6, hours_left: 12 },
    controls: (values) => [
      count(values, "union_blocks", 60),
      count(values, "confederate_blocks", 60),
      count(values, "hours_left", 24, 1),
      switches(values, "attack"),
    ],
  },
  march: {
    blank: { hours: 1, qualified: true, moved: "no", entered_in_hour: 1 },
    controls: (values) => [
      count(values, "hours", 24, 1),
      earlierMove(values),
      switches(values, "second_player", "qualified", "token"),
    ],
    question: ({ moved, entered_in_hour, ...rest }) => ({
      ...rest,
      withdrew: moved === "withdrew",
      entered_in_hour: moved === "entered" ? entered_in_hour : null,
    }),
  },
  artillery: {
    blank: { kind: "any", matching_blocks: 1, commands_arrived: 0 },
    controls: (values) => [
      oneOf(label("kind"), values, "kind", ["any", "command", "corps", "reserve"], (kind) => t(`table.kind.${kind}`)),
      stepper(label(values.nearby ? "matching_blocks.nearby" : "matching_blocks"), values, "matching_blocks", 0, 60),
      count(values, "commands_arrived", 20),
    ],
  },
  bombard: {
    blank: { positions: [] },
    controls: ({ positions }) => rows("position", positions, [], (tokens) => tokenRack(tokens, 6)),
  },
  defend: {
    blank: { batteries: [] },
    controls: ({ batteries }) =>
      rows("position", batteries, { tokens: [], ridge: 0 }, (battery) => [
        tokenRack(battery.tokens, 2),
        upTo(battery, "ridge", 3),
        switches(battery, "extended_only"),
      ]),
  },
  combat: {
    blank: {
      attacker: "confederate",
      attacking_strength: 2,
      defending_strength: 2,
      attacker_reductions_left: null,
      defender_reductions_left: null,
      artillery_hits: 0,
      defender_flank_threats: 0,
      attacker_flank_threats: 0,
    },
    controls: (values) => [
      eitherSide(label("attacker"), values, "attacker"),
      upTo(values, "attacking_strength", 2),
      upTo(values, "defending_strength", 2),
      reductionsLeft(values, "attacker_reductions_left"),
      reductionsLeft(values, "defender_reductions_left"),
      h("p", { class: "table-note" }, label("reductions-note")),
      count(values, "artillery_hits", 9),
      upTo(values, "defender_flank_threats", 2),
      upTo(values, "attacker_flank_threats", 2),
      switches(values, "won_first", "from_rear", "steep", "fully_obstructed", "field_works", "iron_brigade"),
      switches(values, "advanced_obstruction"),
    ],
  },
  objectives: {
    blank: { before: { union: 0, confederate: 0 }, hours: [] },
    controls: ({ before, hours }) => [
      h("fieldset", { class: "table-row" }, h("legend", {}, t("table.rows.before")), bySide(before, 30)),
      ...rows("hour", hours, { union: 0, confederate: 0 }, (hour) => bySide(hour, 3)),
    ],
    question: runningCounts,
  },
  tray: { blank: { size: 8 }, controls: (values) => count(values, "size", 60) },
  replacements: { blank: { spent: 2 }, controls: (values) => count(values, "spent", 60) },
};
