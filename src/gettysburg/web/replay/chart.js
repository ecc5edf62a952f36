import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { daySpans, figuresOf, fortunes } from "./fortunes.js";
import { moment } from "./timeline.js";

/** @import { Pieces } from "../board/types.js" */
/** @import { Frame, ScenarioData } from "../client/types.js" */
/** @import { Fortune } from "./fortunes.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT] = [360, 178, 24, 354];
/** The top and bottom of each of the two plots. */
const STRENGTH = [18, 108];
const TAKEN = [132, 160];
const HOURS_MARKED = [12, 16];
const LABEL_ROOM = 76;

/**
 * Strength and objectives over time. `mark` moves its cursor.
 * @param {Frame[]} frames with all revealed @param {ScenarioData} scenario @param {(frame: number) => void} onSeek
 */
export function createChart(frames, scenario, onSeek) {
  const series = fortunes(frames, scenario);
  const end = series[series.length - 1].time || 1;
  const strongest = Math.ceil(Math.max(1, ...series.flatMap((each) => [each.union, each.confederate])) / 10) * 10;
  const objectives = frames[0].view.objectives.length;
  const x = (/** @type {number} */ time) => LEFT + ((RIGHT - LEFT) * Math.min(time, end)) / end;
  /** @type {(plot: number[], share: number) => number} */
  const y = ([top, bottom], share) => bottom - (bottom - top) * share;
  /** @type {(plot: number[], share: (fortune: Fortune) => number) => string} */
  const stairs = (plot, share) =>
    `M${LEFT} ${y(plot, share(series[0]))}${series.map((each) => `H${x(each.time)}V${y(plot, share(each))}`).join("")}`;
  /** @type {(plot: number[], title: string, values: number[]) => SVGElement[]} */
  const axis = (plot, title, values) => [
    svg("text", { class: "title", x: LEFT, y: plot[0] - 6 }, title),
    ...values.flatMap((value) => {
      const level = y(plot, value / Math.max(...values));
      return [
        svg("path", { class: "rule", d: `M${LEFT} ${level}H${RIGHT}` }),
        svg("text", { x: LEFT - 4, y: level + 3.5, "text-anchor": "end" }, value),
      ];
    }),
  ];
  const days = daySpans(scenario)
    .filter(({ dawn }) => dawn < end)
    .flatMap(({ number, start, dawn, dusk }) => [
      svg("path", {
        class: "day",
        d: [STRENGTH, TAKEN].map(([top, bottom]) => `M${x(dawn)} ${top}H${x(dusk)}V${bottom}H${x(dawn)}Z`).join(""),
      }),
      tick(x(dawn), scenario.names.days[number]),
      ...HOURS_MARKED.filter((hour) => hour > start)
        .map((hour) => ({ hour, at: x(dawn + hour - start) }))
        .filter(({ at }) => at - x(dawn) > LABEL_ROOM && x(dusk) - at > LABEL_ROOM)
        .map(({ hour, at }) => tick(at, t("time.hour", { hour }))),
    ]);

  const cursor = svg("path", { class: "now" });
  const readings = h("p", { class: "replay-readings" });
  /** @param {MouseEvent} event */
  function seek(event) {
    const { left, width } = drawing.getBoundingClientRect();
    const gaps = series.map(({ time }) => Math.abs(x(time) - ((event.clientX - left) * WIDTH) / width));
    onSeek(gaps.indexOf(Math.min(...gaps)));
  }
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("replay.chart"), onclick: seek },
    days,
    axis(STRENGTH, t("replay.strength"), [0, strongest / 2, strongest]),
    axis(TAKEN, t("replay.taken"), [0, objectives]),
    svg("path", { class: "taken", d: `${stairs(TAKEN, (each) => each.taken / objectives)}V${TAKEN[1]}H${LEFT}Z` }),
    SIDES.map((side) =>
      svg("path", { class: `series ${side}`, d: stairs(STRENGTH, (each) => each[side] / strongest) }),
    ),
    cursor,
  );

  return {
    element: h("section", { class: "replay-chart" }, drawing, readings, table(series, scenario)),
    /** @param {number} frame @param {Pieces} pieces as they now lie, with all revealed */
    mark(frame, pieces) {
      const now = { ...series[frame], ...figuresOf(pieces) };
      cursor.setAttribute("d", `M${x(now.time)} ${STRENGTH[0]}V${STRENGTH[1]}m0 ${TAKEN[0] - STRENGTH[1]}V${TAKEN[1]}`);
      readings.replaceChildren(
        ...SIDES.flatMap((side) => [
          h("span", { class: side }, t("replay.reading", { side: t(`side.${side}`), strength: now[side] })),
          " ",
        ]),
        h("span", {}, t("replay.reading-taken", { taken: now.taken, objectives })),
      );
    },
  };
}

/** A label on the time axis. One near the end reads back from it. @param {number} x @param {string} label */
function tick(x, label) {
  const late = x > RIGHT - LABEL_ROOM;
  return svg(
    "g",
    {},
    svg("path", { class: "rule", d: `M${x} ${TAKEN[1]}v5` }),
    svg("text", { x: late ? RIGHT : x, y: HEIGHT - 2, "text-anchor": late ? "end" : "start" }, label),
  );
}

/** The chart's figures, as each turn left them. @param {Fortune[]} series @param {ScenarioData} scenario */
function table(series, scenario) {
  const byTurn = new Map(series.map((each, index) => [moment(each.clock, scenario), series[index + 1] ?? each]));
  const heads = [t("replay.turn"), t("side.union"), t("side.confederate"), t("replay.taken")];
  const rows = [...byTurn].map(([turn, { union, confederate, taken }]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, turn),
      [union, confederate, taken].map((figure) => h("td", {}, figure)),
    ),
  );
  return h(
    "details",
    {},
    h("summary", {}, t("replay.table")),
    h(
      "div",
      { class: "replay-table", tabindex: 0, role: "group", "aria-label": t("replay.table") },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            heads.map((head) => h("th", { scope: "col" }, head)),
          ),
        ),
        h("tbody", {}, rows),
      ),
    ),
  );
}
