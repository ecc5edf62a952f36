/** A draft's days and hours, as options. */

import { t } from "../../lib/i18n.js";
import { range } from "./fields.js";

/** @import { ScenarioDraft } from "../types.js" */

/** @param {number} least @param {number} most */
export const hours = (least, most) => range(least, most, (hour) => t("time.hour", { hour }));

/** @param {ScenarioDraft} document @param {number} day */
export function dayLabel({ calendar }, day) {
  const date = new Date(calendar.date);
  date.setUTCDate(date.getUTCDate() + day - 1);
  if (Number.isNaN(date.getTime())) return String(day);
  const slots = { day: date.getUTCDate(), month: t(`month.${date.getUTCMonth() + 1}`) };
  return slots.day === 1 ? t("time.first-of-month", slots) : t("time.date", slots);
}

/** @param {ScenarioDraft} document @returns {import("./fields.js").Option[]} */
export const days = (document) => document.calendar.days.map(({ day }) => [day, dayLabel(document, day)]);

/** The first stands in for one that the calendar lacks. @param {ScenarioDraft} document @param {number} [number] */
export const dayOf = ({ calendar }, number) =>
  calendar.days.find(({ day }) => day === number) ?? calendar.days[0] ?? { day: 1, start: 0, end: 24 };
