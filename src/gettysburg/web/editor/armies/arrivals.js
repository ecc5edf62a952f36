/** When and where a side's commands arrive: at random (5.4), or by the schedule (5.5). */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { bringOn, entriesOf, setWave, waveOf } from "../forces/arrivals.js";
import { arrives } from "../forces/blocks.js";
import { dayOf, days, hours } from "../forms/calendar.js";
import { range, row, table } from "../forms/fields.js";
import { queuesForm } from "./queues.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Fields, Option } from "../forms/fields.js" */
/** @import { ScenarioDraft } from "../types.js" */

/** @param {Fields} fields @param {SideName} side */
export function arrivalsForm(fields, side) {
  const force = fields.draft.document[side];
  const coming = Object.keys(force.commands).filter((id) => arrives(force, id));
  return [
    scheduleForm(fields, side, coming),
    bandsForm(fields, side, coming),
    queuesForm(fields, side, t("fault.in.queues")),
  ];
}

/** @param {Fields} fields @param {SideName} side @param {string[]} coming */
function scheduleForm(fields, side, coming) {
  const { document } = fields.draft;
  const force = document[side];
  const { schedule = [], waves = [[]] } = force;
  const headings = ["command", "wave", "day", "hour", "entry"].map((word) => t(`armies.${word}`));
  /** @type {Option[]} */
  const entries = entriesOf(document, side).map(({ id, name }) => [id, name]);
  const listed = schedule.map(({ command }) => command).filter((id) => Object.hasOwn(force.commands, id));
  const rows = [...new Set([...listed, ...coming])].map((id) => {
    const { name } = force.commands[id];
    // A position keeps the lines of the commands that have come, and passes over them.
    if (!coming.includes(id)) return [name, "", "", "", t("armies.arrived")];
    const [, wave, day, hour, entry] = headings.map((heading) => `${name}: ${heading}`);
    const index = schedule.findIndex(({ command }) => command === id);
    const path = [side, "schedule", index];
    const { start, end } = dayOf(document, schedule[index]?.day);
    return [
      name,
      fields.select(
        wave,
        [side, "waves"],
        range(0, waves.length, (number) => String(number + 1)),
        { bare: true, value: waveOf(force, id), set: (edited, to) => setWave(edited[side], coming, id, to) },
      ),
      ...(index < 0
        ? ["", "", fields.button(t("armies.schedule.add"), (edited) => bringOn(edited, side, id))]
        : [
            fields.select(day, [...path, "day"], days(document), { bare: true }),
            fields.select(hour, [...path, "hour"], hours(start, end - 1), { bare: true }),
            fields.select(entry, [...path, "entry"], entries, { bare: true }),
          ]),
    ];
  });
  const paths = ["schedule", "waves"].map((key) => [side, key]);
  return fields.section(
    t("armies.schedule"),
    t("armies.schedule.note"),
    paths,
    table(headings, rows) || h("p", {}, t("armies.schedule.none")),
  );
}

/** @param {Fields} fields @param {SideName} side @param {string[]} coming */
function bandsForm(fields, side, coming) {
  const { document } = fields.draft;
  const { bands = [] } = document[side];
  const headings = ["band", "day", "from", "until", "count"].map((word) => t(`armies.${word}`));
  const rows = bands.map((band, index) => {
    const name = `${headings[0]} ${index + 1}`;
    const [, day, from, until, count] = headings.map((heading) => `${name}: ${heading}`);
    const path = [side, "bands", index];
    const { start, end } = dayOf(document, band.day);
    return [
      index + 1,
      fields.select(day, [...path, "day"], days(document), { bare: true }),
      fields.select(from, [...path, "start"], hours(start, end - 1), { bare: true }),
      fields.select(until, [...path, "end"], hours(band.start + 1, end), { bare: true }),
      fields.select(count, [...path, "count"], range(0, band.end - band.start), { bare: true }),
      fields.remover(name, (edited) => edited[side].bands?.splice(index, 1)),
    ];
  });
  /** It takes what is left of the last band's day, or else the next day. @param {ScenarioDraft} edited */
  function add(edited) {
    const last = bands.at(-1);
    const isLate = last && last.end >= dayOf(document, last.day).end;
    const { day, start, end } = dayOf(document, last && last.day + Number(isLate));
    edited[side].bands = [...bands, { day, start: last && !isLate ? last.end : start, end, count: 0 }];
  }
  const total = bands.reduce((sum, { count }) => sum + count, 0);
  return fields.section(
    t("fault.in.bands"),
    t("armies.bands.note"),
    [[side, "bands"]],
    table([...headings, ""], rows),
    row(
      fields.button(t("armies.add-band"), add),
      total > 0 && h("span", { class: "forms-check muted" }, t("armies.total", { total, arriving: coming.length })),
    ),
  );
}
