/** Each calculator's controls. A field is named as the referee's argument is, and the server does every sum. */

import { t } from "../lib/i18n.js";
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

/** @type {Record<string, { blank: Values, controls: (values: Values) => Child }>} */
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
    blank: { hours: 1, qualified: true },
    controls: (values) => [count(values, "hours", 24), switches(values, "second_player", "qualified", "token")],
  },
  artillery: {
    blank: { kind: "any", matching_blocks: 1, commands_arrived: 0 },
    controls: (values) => [
      oneOf(label("kind"), values, "kind", ["any", "command", "corps", "reserve"], (kind) => t(`table.kind.${kind}`)),
      count(values, "matching_blocks", 60),
      count(values, "commands_arrived", 20),
    ],
  },
  bombard: {
    blank: { positions: [] },
    controls: ({ positions }) =>
      rows("position", [positions], (index) => {
        positions.push([]);
        return tokenRack(positions[index], 6);
      }),
  },
  defend: {
    blank: { batteries: [] },
    controls: ({ batteries }) =>
      rows("position", [batteries], () => {
        const battery = { tokens: [], ridge: 0 };
        batteries.push(battery);
        return [tokenRack(battery.tokens, 2), upTo(battery, "ridge", 3), switches(battery, "extended_only")];
      }),
  },
  combat: {
    blank: {
      attacker: "confederate",
      attacking_strength: 2,
      defending_strength: 2,
      artillery_hits: 0,
      defender_flank_threats: 0,
      attacker_flank_threats: 0,
    },
    controls: (values) => [
      eitherSide(label("attacker"), values, "attacker"),
      upTo(values, "attacking_strength", 2),
      upTo(values, "defending_strength", 2),
      count(values, "artillery_hits", 9),
      upTo(values, "defender_flank_threats", 2),
      upTo(values, "attacker_flank_threats", 2),
      switches(values, "won_first", "from_rear", "steep", "fully_obstructed", "field_works", "iron_brigade"),
      switches(values, "advanced_obstruction"),
    ],
  },
  objectives: {
    blank: { union: [], confederate: [] },
    controls: (values) =>
      rows("hour", [values.union, values.confederate], (index) =>
        ["union", "confederate"].map((side) => {
          values[side].push(values[side].at(-1) ?? 0);
          return stepper(t(`side.${side}`), values[side], index, 0, 30);
        }),
      ),
  },
  tray: { blank: { size: 8 }, controls: (values) => count(values, "size", 60) },
  replacements: { blank: { spent: 2 }, controls: (values) => count(values, "spent", 60) },
};
