/** A side's corps, and a card for each command. */

import { LIMITS, OUR_RULES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { arrives, recall } from "../forces/blocks.js";
import * as edits from "../forces/commands.js";
import { row } from "../forms/fields.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Fields, Option } from "../forms/fields.js" */

/** @param {Fields} fields @param {SideName} side */
export function commandsForm(fields, side) {
  const ids = Object.keys(fields.draft.document[side].commands);
  const cards = ids.map((id, index) => commandCard(fields, side, id, index));
  const add = fields.button(
    t("armies.add-command"),
    (document) => edits.addCommand(document, side, t("armies.command")),
    ids.length < LIMITS.commands,
  );
  return [
    side === "confederate" && corpsForm(fields, side),
    fields.section(
      t("fault.in.commands"),
      t("armies.commands.note"),
      [[side, "commands"]],
      h("div", { class: "armies-commands" }, cards),
      add,
    ),
  ];
}

/** @param {Fields} fields @param {SideName} side */
function corpsForm(fields, side) {
  const corps = Object.entries(fields.draft.document[side].corps ?? {}).map(([id, name], index) =>
    h(
      "span",
      { class: "armies-item" },
      fields.text(t("armies.corps.name"), [side, "corps", id], {
        bare: true,
        run: `corps ${index}`,
        set: (document, typed) => edits.nameCorps(document, side, id, typed),
      }),
      fields.remover(name, (document) => edits.removeCorps(document[side], id)),
    ),
  );
  const add = fields.button(
    t("armies.add-corps"),
    (document) => edits.addCorps(document, side, t("armies.corps")),
    corps.length < LIMITS.commands,
  );
  return fields.section(t("fault.in.corps"), t("armies.corps.note"), [[side, "corps"]], row(corps, add));
}

/** It has no key, since its id changes as its name is typed. @param {Fields} fields @param {SideName} side @param {string} id @param {number} index */
function commandCard(fields, side, id, index) {
  const { [side]: force, numbers } = fields.draft.document;
  const { name, blocks, cavalry } = force.commands[id];
  const path = [side, "commands", id];
  /** @type {Option} */
  const none = [undefined, t("armies.none")];
  /** @type {Option[]} */
  const starts = [
    [true, t("armies.arrives")],
    [false, t("armies.starts")],
  ];
  const usual = /** @type {number[]} */ (numbers?.reduced_strengths ?? OUR_RULES.reduced_strengths);
  const blockField = (/** @type {string} */ block, /** @type {number} */ number) =>
    h(
      "span",
      { class: "armies-item" },
      fields.text(t("armies.block", { number: number + 1 }), [...path, "blocks", number], { bare: true }),
      blocks.length > 1 && fields.remover(block, (document) => edits.removeBlock(document[side], id, number)),
    );
  return h(
    "fieldset",
    { class: "card stack armies-command", "aria-label": name, tabindex: -1, "data-path": path.join("/") },
    h(
      "div",
      { class: "armies-item armies-name" },
      fields.text(t("armies.command.name"), [...path, "name"], {
        bare: true,
        run: `${side} command ${index}`,
        set: (document, typed) => edits.nameCommand(document, side, id, typed),
      }),
      fields.remover(name, (document) => edits.removeCommand(document[side], id)),
    ),
    h(
      "div",
      { class: "armies-blocks" },
      blocks.map(blockField),
      fields.button(
        t("armies.add-block"),
        (document) => edits.addBlock(document[side], id),
        blocks.length < LIMITS.blocks_in_command,
      ),
    ),
    h(
      "div",
      { class: "armies-facts" },
      fields.select(t("armies.when"), [], starts, {
        value: arrives(force, id),
        set: (document, later) => (later ? recall(document, side, id) : edits.startCommand(document[side], id)),
      }),
      force.corps && fields.select(t("armies.corps"), [...path, "corps"], [none, ...Object.entries(force.corps)]),
      !cavalry && [
        fields.figures(t("armies.reduced"), [...path, "reduced_strengths"], usual),
        side === "union" &&
          fields.select(
            t("armies.iron"),
            [...path, "iron"],
            [none, ...blocks.map((block, number) => /** @type {Option} */ ([number + 1, block]))],
          ),
      ],
      fields.check(t("board.cavalry"), [...path, "cavalry"], {
        set: (document, on) => edits.setCavalry(document[side], id, on),
      }),
    ),
  );
}
