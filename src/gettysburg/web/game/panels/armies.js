// Both sides' orders, blocks and token stacks.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { blockLabel } from "../labels.js";
import { section, sideName } from "./parts.js";

/** @import { ArmyView, Names, ScenarioData, View } from "../../client/types.js" */

/** @param {ArmyView} army */
const lost = (army) => army.blocks.filter(({ place }) => ["eliminated", "removed", "forgone"].includes(place));

/** @type {Record<string, (army: ArmyView) => Node | number>} */
const ROWS = {
  order: ({ order }) => h("b", { "data-order": order }, t(`play.order.short.${order}`)),
  blocks: (army) => army.blocks.filter(({ place }) => place === "map").length,
  lost: (army) => lost(army).length,
  received: (army) => army.received,
  tray: (army) => army.tray_size,
  pool: (army) => army.pool_size,
  returned: (army) => army.returned_size,
  used: (army) => army.used.length,
  hit: (army) => army.hit.length,
  spent: (army) => army.spent.length,
};
/** These stacks are empty outside a phase's attacks. */
const FLEETING = ["used", "hit"];

/** @param {View} view */
export function armiesPanel({ armies }) {
  const rows = Object.entries(ROWS).filter(
    ([row, count]) => !FLEETING.includes(row) || SIDES.some((side) => count(armies[side])),
  );
  return h(
    "table",
    { class: "armies", "aria-label": t("play.armies") },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td", {}),
        ...SIDES.map((side) => h("th", { scope: "col", abbr: t(`side.${side}`) }, t(`play.side.short.${side}`))),
      ),
    ),
    h(
      "tbody",
      {},
      ...rows.map(([row, count]) =>
        h(
          "tr",
          { class: row },
          h("th", { scope: "row" }, t(`play.row.${row}`)),
          ...SIDES.map((side) => h("td", {}, count(armies[side]))),
        ),
      ),
    ),
  );
}

/** What lies in the stacks that the viewer may look at. @param {View} view @param {ScenarioData} scenario */
export function stacksPanel({ armies }, { names }) {
  const lines = SIDES.map((side) => contents(armies[side], names));
  if (!lines.flat().length) return "";
  return section(
    t("play.stacks"),
    ...SIDES.flatMap((side, index) =>
      lines[index].length ? [h("h3", {}, sideName(side)), h("dl", { class: "stacks" }, ...lines[index])] : [],
    ),
  );
}

/** @param {ArmyView} army @param {Names} names */
function contents(army, names) {
  const tokens = (/** @type {string[] | null} */ ids) => (ids ?? []).map((id) => names.tokens[id]);
  const stacks = {
    used: tokens(army.used),
    hit: tokens(army.hit),
    seen: tokens(army.seen),
    returned: tokens(army.returned),
    spent: tokens(army.spent),
    lost: lost(army).map((block) => blockLabel(block, names)),
  };
  return Object.entries(stacks)
    .filter(([, items]) => items.length)
    .flatMap(([row, items]) => [h("dt", {}, t(`play.row.${row}`)), h("dd", {}, tally(items))]);
}

/** @param {string[]} items */
const tally = (items) =>
  [...new Set(items)]
    .sort()
    .map((item) => {
      const count = items.filter((each) => each === item).length;
      return count > 1 ? `${item} ×${count}` : item;
    })
    .join(" · ");
