/** Both armies, as a button for each block, with the controls of the one that is selected. */

import { OUR_RULES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { entriesOf } from "../forces/arrivals.js";
import { blocksIn, blocksOf, clearMap, setListed, setStrength, takeOff } from "../forces/blocks.js";
import { row } from "../forms/fields.js";
import { strengthOf } from "../forms/map.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Block } from "../forces/blocks.js" */
/** @import { Fields, Option } from "../forms/fields.js" */
/** @import { Stage } from "./stage.js" */

const KEYS = ["placed", "free", "lost", "waiting", "forgone", "reduced", "strengths", "beaten", "face_up"];

/** @param {Fields} fields @param {Stage} stage */
export function rosterForm(fields, stage) {
  const { document } = fields.draft;
  const armies = SIDES.map((side) => {
    const force = document[side];
    const commands = Object.entries(force.commands).map(([id, { name }]) => {
      const blocks = blocksIn(force, id);
      const selected = blocks.find((block) => block.id === stage.selected);
      return h(
        "div",
        { class: `setting-up-command ${side}`, key: id, role: "group", "aria-label": name },
        h("strong", {}, name),
        h(
          "div",
          {},
          blocks.map((block) => blockButton(stage, block)),
        ),
        selected && blockCard(fields, stage, side, selected),
      );
    });
    const count = blocksOf(force).filter(({ place }) => place === "free").length;
    const note = count ? t("setting-up.free", { count }) : "";
    return fields.section(
      t(`side.${side}`),
      note,
      KEYS.map((key) => [side, key]),
      h("div", {}, commands),
    );
  });
  const clear = fields.button(
    t("setting-up.clear"),
    (edited) => SIDES.map((side) => clearMap(edited[side])),
    SIDES.some((side) => document[side].placed?.length || document[side].works?.length),
  );
  return [h("p", { class: "muted" }, t("setting-up.how")), armies, row(clear)];
}

/** One that has no place yet is asked for one at once. @param {Stage} stage @param {Block} block */
function blockButton(stage, block) {
  const { id, name, place, position, reduced } = block;
  function onclick() {
    if (stage.selected === id) return stage.select(undefined);
    if (place === "free" || place === "coming") return stage.move(id, true);
    stage.select(id);
    if (position !== undefined) stage.map.board?.focus({ positions: [position] });
  }
  const state = reduced ? t("board.reduced") : t(`setting-up.place.${place}`);
  const onpointerdown = (/** @type {PointerEvent} */ event) => stage.carry(id, event);
  return h(
    "button",
    {
      type: "button",
      class: `setting-up-chip ${place}`,
      "aria-expanded": stage.selected === id,
      onclick,
      onpointerdown,
    },
    h("span", {}, name),
    h("small", {}, h("b", {}, strengthOf(block)), ` · ${state}`),
  );
}

/** @param {Fields} fields @param {Stage} stage @param {SideName} side @param {Block} block */
function blockCard(fields, stage, side, block) {
  const { document } = fields.draft;
  const { id, name, place, position, entry } = block;
  const others = ["free", "lost", ...(side === "union" ? ["forgone"] : []), "coming"];
  /** @type {Option[]} */
  const places = [
    ...(place === "map" ? ["map"] : []).concat(others).map((each) => option(each, t(`setting-up.is.${each}`))),
    ...entriesOf(document, side).map((each) =>
      option(`waiting ${each.id}`, t("setting-up.is.waiting", { name: each.name })),
    ),
  ];
  const where = fields.select(t("setting-up.is"), [], places, {
    value: entry ? `waiting ${entry}` : place,
    set(edited, value) {
      const [to, at] = value.split(" ");
      takeOff(edited, side, id, to, at);
    },
  });
  const label = position === undefined ? t("setting-up.put") : t("setting-up.move");
  return h(
    "div",
    { class: "card setting-up-block", key: id, role: "group", "aria-label": name },
    row(
      h("button", { type: "button", onclick: () => stage.move(id) }, label),
      position !== undefined && [
        h("button", { type: "button", onclick: () => stage.turn(position, [side]) }, t("setting-up.turn")),
        !block.cavalry && strengthField(fields, side, block),
      ],
      where,
      position !== undefined &&
        /** @type {const} */ (["beaten", "face_up"]).map((key) =>
          fields.check(t(`setting-up.block.${key}`), [], {
            value: block[key],
            set: (edited, on) => setListed(edited[side], key, id, on),
          }),
        ),
    ),
  );
}

/** @param {Fields} fields @param {SideName} side @param {Block} block */
function strengthField(fields, side, { id, command, reduced, strength }) {
  const { [side]: force, numbers } = fields.draft.document;
  const drawn = force.commands[command].reduced_strengths ?? numbers?.reduced_strengths ?? OUR_RULES.reduced_strengths;
  const options = [
    ...["full", "drawn"].map((each) => option(each, t(`setting-up.strength.${each}`))),
    ...[...new Set([drawn].flat())].map((each) => option(each, t("setting-up.strength.stated", { strength: each }))),
  ];
  return fields.select(t("setting-up.strength"), [side, "strengths", id], options, {
    value: reduced ? (strength ?? "drawn") : "full",
    set: (edited, value) => setStrength(edited[side], id, value),
  });
}

/** @param {unknown} value @param {string} label @returns {Option} */
const option = (value, label) => [value, label];
