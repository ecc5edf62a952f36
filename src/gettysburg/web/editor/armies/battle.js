/** The calendar, and the terms of victory. */

import { LIMITS } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { dayLabel, dayOf, days, hours } from "../forms/calendar.js";
import { range, row, table } from "../forms/fields.js";

/** @import { Fields } from "../forms/fields.js" */
/** @import { ScenarioDraft } from "../types.js" */

/** @param {Fields} fields */
export const battleForm = (fields) => [calendarForm(fields), victoryForm(fields)];

/** @param {Fields} fields */
function calendarForm(fields) {
  const { document } = fields.draft;
  const all = document.calendar.days;
  const headings = ["day", "from", "until"].map((word) => t(`armies.${word}`));
  const rows = all.map(({ day, start }, index) => {
    const name = dayLabel(document, day);
    const path = ["calendar", "days", index];
    const isOutermost = all.length > 1 && [0, all.length - 1].includes(index);
    return [
      name,
      fields.select(`${name}: ${headings[1]}`, [...path, "start"], hours(0, LIMITS.hours - 1), { bare: true }),
      fields.select(`${name}: ${headings[2]}`, [...path, "end"], hours(start + 1, LIMITS.hours), { bare: true }),
      isOutermost && fields.remover(name, (edited) => removeDay(edited, index)),
    ];
  });
  const [first, last] = [dayOf(document), dayOf(document, all.at(-1)?.day)];
  return fields.section(
    t("fault.in.calendar"),
    t("armies.calendar.note"),
    [["calendar"]],
    row(fields.date(t("armies.date"), ["calendar", "date"])),
    table([...headings, ""], rows),
    row(
      fields.button(
        t("armies.add-day"),
        ({ calendar }) => calendar.days.push({ ...last, day: last.day + 1 }),
        last.day < LIMITS.days,
      ),
      first.day > 1 &&
        fields.button(t("armies.add-day.before"), ({ calendar }) =>
          calendar.days.unshift({ ...first, day: first.day - 1 }),
        ),
    ),
  );
}

/** @param {ScenarioDraft} document @param {number} index */
function removeDay({ calendar, victory }, index) {
  calendar.days.splice(index, 1);
  victory.from_day = Math.min(victory.from_day ?? 1, calendar.days[calendar.days.length - 1].day);
}

/** @param {Fields} fields */
function victoryForm(fields) {
  const { document } = fields.draft;
  const { victory, readings, objectives } = document;
  const overruling = Object.entries({ victory_time: "days-end", victory_count: "scenario" })
    .filter(([name, plain]) => (readings[name] ?? plain) !== plain)
    .map(([name]) => t("armies.victory.overruled", { text: t(`reading.${name}.${readings[name]}.text`) }));
  return fields.section(
    t("fault.in.victory"),
    t("armies.victory.note"),
    [["victory"]],
    row(
      fields.select(t("armies.victory.objectives"), ["victory", "objectives"], range(1, objectives.length)),
      fields.select(t("armies.victory.held"), ["victory", "held_phases"], range(0, LIMITS.hours)),
      fields.select(t("armies.victory.from"), ["victory", "from_day"], days(document), {
        value: Math.max(victory.from_day ?? 1, dayOf(document).day),
      }),
    ),
    overruling.map((text) => h("p", { class: "notice" }, text)),
  );
}
