/** Where the objectives stand and who holds them, and the field works. */

import { LIMITS } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { range, row } from "../forms/fields.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Fields, Option } from "../forms/fields.js" */
/** @import { ScenarioDraft } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** @param {Fields} fields @param {Stage} stage */
export function markersForm(fields, stage) {
  const { document } = fields.draft;
  const objectives = document.objectives.map((_, index) => objectiveForm(fields, stage, index));
  const works = SIDES.map((side) => worksForm(fields, stage, side));
  return [
    fields.section(t("fault.in.objectives"), t("setting-up.objectives.note"), [["start", "taken"]], objectives),
    fields.section(
      t("setting-up.works"),
      t("setting-up.works.note"),
      SIDES.map((side) => [side, "works"]),
      works,
    ),
  ];
}

/** @param {Fields} fields @param {Stage} stage @param {number} index */
function objectiveForm(fields, stage, index) {
  const { objectives, start, board } = fields.draft.document;
  const area = objectives[index];
  const name = stage.map.board?.names.area(area) ?? String(area);
  const taken = start?.taken?.findIndex(({ objective }) => objective === area) ?? -1;
  /** @type {Option[]} */
  const sides = SIDES.map((side) => [side, t(`side.${side}`)]);
  const free = Object.keys(board.areas)
    .map(Number)
    .filter((each) => !objectives.includes(each));
  const move = () =>
    stage.ask({
      prompt: t("setting-up.objective.where"),
      targets: free.map((each) => ({ kind: "area", area: each, confirms: true })),
      answer: (edited, target) => moveObjective(edited, index, target.area),
    });
  return h(
    "div",
    { role: "group", "aria-label": name },
    h("strong", {}, name),
    row(
      fields.select(t("setting-up.holder"), [], sides, {
        value: taken < 0 ? "union" : "confederate",
        set: (edited, side) => setHolder(edited, area, side),
      }),
      taken >= 0 &&
        fields.select(t("setting-up.held"), ["start", "taken", taken, "held"], range(0, LIMITS.hours), { usual: 0 }),
      h("button", { type: "button", onclick: move }, t("setting-up.move")),
    ),
  );
}

/** @param {ScenarioDraft} document @param {number} area @param {SideName} side */
function setHolder(document, area, side) {
  const others = document.start?.taken?.filter(({ objective }) => objective !== area) ?? [];
  const taken = side === "union" ? others : [...others, { objective: area }];
  document.start = { ...document.start, taken: taken.length ? taken : undefined };
}

/** The battlefield grows to hold it. @param {ScenarioDraft} document @param {number} index @param {number} area */
function moveObjective({ objectives, start, battlefield }, index, area) {
  for (const taken of start?.taken ?? []) if (taken.objective === objectives[index]) taken.objective = area;
  objectives[index] = area;
  if (battlefield?.length && !battlefield.includes(area)) battlefield.push(area);
}

/** @param {Fields} fields @param {Stage} stage @param {SideName} side */
function worksForm(fields, stage, side) {
  const { document } = fields.draft;
  const { works = [] } = document[side];
  const dug = SIDES.flatMap((each) => document[each].works ?? []).map(({ position }) => position);
  const items = works.map(({ position }, index) => {
    const name = stage.map.board?.names.position(position) ?? String(position);
    const remover = fields.remover(name, (edited) => edited[side].works?.splice(index, 1));
    return h("span", { class: `setting-up-token ${side}` }, name, remover);
  });
  function dig() {
    stage.ask({
      prompt: t("setting-up.works.where"),
      targets: stage.facings().filter(({ position }) => !dug.includes(position)),
      answer: (edited, { position, front }) => (edited[side].works = [...works, { position, front }]),
    });
  }
  return row(items, h("button", { type: "button", onclick: dig }, t(`setting-up.works.add.${side}`)));
}
