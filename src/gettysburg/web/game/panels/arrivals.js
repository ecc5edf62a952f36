// Who waits at each entry, who is next, and when arrivals are due (5.4, 5.5).

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { hourLabel } from "../labels.js";
import { placeButton, section, sideName } from "./parts.js";

/** @import { ArmyView, EntryData, ScenarioData, SideName, View } from "../../client/types.js" */
/** @import { ShowPlaces } from "./parts.js" */

/** @param {View} view @param {ScenarioData} scenario @param {ShowPlaces} show */
export function arrivalsPanel(view, scenario, show) {
  const sides = SIDES.flatMap((side) => {
    const army = view.armies[side];
    const entries = Object.values(scenario.board.entries)
      .filter((entry) => entry.side === side)
      .flatMap((entry) => entryLines(entry, army, scenario, show));
    return [
      h("h3", {}, sideName(side)),
      entries.length
        ? h("dl", { class: "queues" }, ...entries)
        : h("p", { class: "small-print" }, t("play.all-arrived")),
      army.to_forgo > 0 && h("p", { class: "small-print" }, t("play.to-forgo", { count: army.to_forgo })),
    ];
  });
  return section(t("play.arrivals"), ...sides);
}

/** @param {View} view @param {ScenarioData} scenario */
export function timetablePanel(view, scenario) {
  const sides = SIDES.flatMap((side) => {
    const lines = timetable(view, scenario, side).map((line) => h("li", {}, line));
    return lines.length ? [h("h3", {}, sideName(side)), h("ul", { class: "small-print" }, lines)] : [];
  });
  return sides.length ? section(t("play.timetable"), ...sides) : "";
}

/** @param {EntryData} entry @param {ArmyView} army @param {ScenarioData} scenario @param {ShowPlaces} show */
function entryLines({ id, area }, army, { names }, show) {
  const waiting = army.blocks.filter((block) => block.place === "waiting" && block.entry === id);
  const queue = (army.queues[id] ?? []).map((command) => names.commands[command]);
  if (!waiting.length && !queue.length) return [];
  const commands = [...new Set(waiting.flatMap((block) => block.commands))].map((command) => names.commands[command]);
  const waits = t("play.waiting", { count: waiting.length, commands: commands.join(", ") });
  return [
    h("dt", {}, placeButton(names.entries[id], { areas: [area] }, show)),
    h("dd", {}, waiting.length > 0 && h("strong", {}, waits), queue.join(" › ")),
  ];
}

/** The arrivals that have not been revealed yet. @param {View} view @param {ScenarioData} scenario @param {SideName} side */
function timetable(view, { forces, names }, side) {
  const { arrivals } = view.armies[side];
  if (view.options.includes("historical-reinforcements")) {
    return forces[side].schedule
      .filter(({ command }) => !arrivals.some((arrival) => arrival.command === command))
      .map(({ day, hour, command }) =>
        t("play.scheduled", {
          moment: t("time.moment", { day: names.days[day], hour }),
          command: names.commands[command],
        }),
      );
  }
  return forces[side].bands.flatMap(({ day, start, end, count }) => {
    const left = count - arrivals.filter((each) => each.day === day && each.hour >= start && each.hour < end).length;
    const span = t("play.span", { day: names.days[day], start: hourLabel(start), end: hourLabel(end) });
    return left > 0 ? [t("play.band", { span, count: left })] : [];
  });
}
