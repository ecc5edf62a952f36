// Each side's chance of winning, phase by phase. It is a slider too, for the keyboard.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { moment } from "../replay/timeline.js";

/** @import { Frame, ScenarioData, ToldReview } from "../client/types.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 132, 38, 350, 10, 114];
const BADGE = 8;
const LABEL_ROOM = 56;

/**
 * @param {ToldReview} review
 * @param {number} now The frame that is shown.
 * @param {Frame[]} frames
 * @param {ScenarioData} scenario
 * @param {{seek: (frame: number) => void, open: (point: number) => void}} handlers
 */
export function graph({ chances, points }, now, frames, scenario, { seek, open }) {
  const last = chances.length - 1;
  const x = (/** @type {number} */ frame) => LEFT + ((RIGHT - LEFT) * frame) / Math.max(1, last);
  const y = (/** @type {number} */ chance) => BOTTOM - (BOTTOM - TOP) * chance;
  const line = `M${chances.map((chance, frame) => `${x(frame)} ${y(chance)}`).join("L")}`;
  const clocks = frames.map(({ view }) => view.clock);
  const dawns = clocks.flatMap(({ day }, frame) => (day === clocks[frame - 1]?.day ? [] : frame));
  const labelled = [...dawns];
  const hours = clocks.flatMap(({ hour, night }, frame) => {
    const crowded = x(frame) > RIGHT - LABEL_ROOM / 2 || labelled.some((at) => Math.abs(x(at) - x(frame)) < LABEL_ROOM);
    if (night || crowded || hour === clocks[frame - 1]?.hour) return [];
    labelled.push(frame);
    return [
      svg("path", { class: "even", d: `M${x(frame)} ${BOTTOM}v4` }),
      svg("text", { x: x(frame), y: HEIGHT - 3 }, t("time.hour", { hour })),
    ];
  });
  // Each point's number stands where its swing ends.
  const badges = points.map(({ phase }, index) => {
    const [cx, cy] = [x(phase + 1), y(chances[phase + 1])];
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      event.stopPropagation();
      open(index);
    };
    const number = svg("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, index + 1);
    return svg("g", { class: "badge", onclick }, svg("circle", { cx, cy, r: BADGE }), number);
  });

  /** @param {{ clientX: number, currentTarget: Element }} event */
  function onclick({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    go(Math.round(((((clientX - left) * WIDTH) / width - LEFT) / (RIGHT - LEFT)) * last));
  }
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    /** @type {Record<string, number>} */
    const ends = { ArrowLeft: now - 1, ArrowDown: now - 1, ArrowRight: now + 1, ArrowUp: now + 1, Home: 0, End: last };
    if (!(event.key in ends) || event.altKey) return;
    event.preventDefault();
    go(ends[event.key]);
  }
  const go = (/** @type {number} */ frame) => seek(Math.max(0, Math.min(last, frame)));

  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true", onclick },
    svg("path", { class: "share confederate", d: `${line}V${TOP}H${LEFT}Z` }),
    svg("path", { class: "share union", d: `${line}V${BOTTOM}H${LEFT}Z` }),
    svg("path", { class: "even", d: `M${LEFT} ${y(0.5)}H${RIGHT}` }),
    [0, 50, 100].map((each) => svg("text", { x: LEFT - 3, y: y(each / 100) + 4, "text-anchor": "end" }, `${each}%`)),
    dawns.flatMap((frame) => [
      svg("path", { class: "even", d: `M${x(frame)} ${TOP}V${BOTTOM + 4}` }),
      svg(
        "text",
        { x: Math.min(x(frame), WIDTH - LABEL_ROOM), y: HEIGHT - 3 },
        scenario.names.days[frames[frame].view.clock.day],
      ),
    ]),
    hours,
    svg("text", { class: "side", x: LEFT + 5, y: TOP + 13 }, t("side.confederate")),
    svg("text", { class: "side", x: LEFT + 5, y: BOTTOM - 5 }, t("side.union")),
    svg("path", { class: "chance", d: line }),
    svg("path", { class: "now", d: `M${x(now)} ${TOP}V${BOTTOM}` }),
    badges,
  );
  const union = Math.round(100 * chances[now]);
  const reading = `${moment(clocks[now], scenario)}. ${t("review.reading", { union, confederate: 100 - union })}`;
  const range = { "aria-valuemin": 0, "aria-valuemax": last, "aria-valuenow": now, "aria-valuetext": reading };
  return h(
    "div",
    {},
    h(
      "div",
      { class: "review-graph", role: "slider", tabindex: 0, "aria-label": t("review.graph"), ...range, onkeydown },
      drawing,
    ),
    h("p", { class: "review-reading" }, reading),
  );
}
