/** The record of the battle: the clock, who is first, the orders and the reinforcement counts. */

import { get } from "../client/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { chosenReadings, readingChoices } from "../rules/reading-choices.js";
import { editor, eitherSide, oneOf, stepper, toggle } from "./controls.js";

/** @import { Offer } from "../client/types.js" */
/** @import { Side, TableRecord, TableScreen } from "./types.js" */

const DAY_PHASES = ["duration", "first", "second", "objectives"];
const NIGHT_PHASES = ["nightfall", "first", "second"];

/** @param {TableScreen} screen */
export function recordPanel({ record, phase, hours }) {
  const night = record.hour >= record.dusk && phase !== "end";
  const phases = (night ? NIGHT_PHASES : DAY_PHASES).map((name) =>
    h("li", { "aria-current": name === phase ? "step" : null }, t(`table.phase.${name}`)),
  );
  const armies = SIDES.map((side) => army(record, side));
  return h(
    "section",
    { class: "table-record", "aria-label": t("table.record.title") },
    h("p", { class: "table-clock" }, clock(record, hours, night)),
    armies,
    phase !== "end" && h("ol", { class: "table-phases", "aria-label": t("table.phases") }, phases),
  );
}

/**
 * @param {TableRecord} record
 * @param {number} hours
 * @param {boolean} night
 */
function clock({ day: number, hour }, hours, night) {
  const day = t(`table.date.${number}`);
  if (night) return t("time.night", { day });
  return hours ? t("table.span", { day, hour, until: hour + hours }) : t("time.moment", { day, hour });
}

/**
 * @param {TableRecord} record
 * @param {Side} side
 */
function army(record, side) {
  const { order, received } = record[side];
  return h(
    "div",
    { class: `table-army table-${side}` },
    h("strong", {}, t(`side.${side}`)),
    h("span", {}, record.first === side ? t("table.record.first") : t("table.record.second")),
    h("span", {}, t("table.record.order-is", { order: t(`order.${order}`) })),
    h("span", {}, t("table.record.received-is", { count: received })),
  );
}

/**
 * Lets the players set the record as it stood when the turn began.
 * @param {TableRecord} start
 * @param {(start: TableRecord) => void} apply
 */
export function correctRecord(start, apply) {
  const draft = structuredClone(start);
  /** @type {(name: string, least: number, most: number) => HTMLElement} */
  const number = (name, least, most) => stepper(t(`table.record.${name}`), draft, name, least, most);
  const isSound = () => draft.dawn < draft.dusk;
  const onclick = () => {
    if (!isSound()) return;
    dialog.close();
    apply(draft);
  };
  const fields = () => [
    oneOf(t("table.record.day"), draft, "day", [1, 2, 3], (day) => t(`table.date.${day}`)),
    number("hour", 0, 24),
    eitherSide(t("table.record.first"), draft, "first"),
    SIDES.map((side) => armyFields(draft, side)),
    number("dusk", 1, 24),
    number("dawn", 0, 23),
    number("night_hours", 1, 24),
    !isSound() && h("p", { class: "problem", role: "alert" }, t("table.record.dawn-first")),
  ];
  const dialog = openDialog(
    t("table.record.correct"),
    h("p", { class: "muted" }, t("table.record.explain")),
    editor(fields),
    h("button", { type: "button", class: "primary", onclick }, t("table.record.apply")),
  );
}

/**
 * Lets the players say how their rulebook reads the aid's six doubtful lines.
 * @param {TableRecord} start
 * @param {(start: TableRecord) => void} apply
 */
export async function chooseReadings(start, apply) {
  /** @type {Offer} */
  const offer = await get("api/offer");
  const fields = () => [readingChoices(offer.readings, start.readings), h("p", {}, t("table.readings.restart"))];
  const submit = async (/** @type {FormData} */ answers) => {
    dialog.close();
    apply({ ...start, readings: chosenReadings(answers) });
  };
  const dialog = openDialog(t("readings.title"), form(fields, t("table.readings.apply"), submit));
}

/**
 * @param {TableRecord} draft
 * @param {Side} side
 */
function armyFields(draft, side) {
  const values = draft[side];
  return h(
    "fieldset",
    { class: "table-row" },
    h("legend", {}, t(`side.${side}`)),
    oneOf(t("table.record.order"), values, "order", ["attack", "hold", "withdraw"], (order) => t(`order.${order}`)),
    stepper(t("table.record.received"), values, "received", 0, 99),
    toggle(t("table.record.active"), values, "active"),
    side === "union" && stepper(t("table.record.to_forgo"), values, "to_forgo", 0, 3),
  );
}
