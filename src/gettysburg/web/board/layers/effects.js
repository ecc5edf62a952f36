// The brief marks that show an event happening. The pieces themselves change in pieces.js.

import { svg } from "../../lib/dom.js";
import { heading, line, moveTo, outline, shift } from "../plane.js";
import { drawPlaces } from "./overlays.js";
import { arrow, cased } from "./symbols.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Point } from "../plane.js" */
/** @import { GameEvent, LogEntry } from "../types.js" */

const GLANCE_MS = 220;
const MOVE_MS = 420;
const FIGHT_MS = 750;

/** @param {Geometry} geometry @param {LogEntry} entry @returns {{marks: SVGElement[], milliseconds: number}} */
export function effectOf(geometry, { event: told, places }) {
  const event = /** @type {GameEvent} */ (told);
  const { middles } = geometry;
  const fight = (/** @type {SVGElement[]} */ ...marks) => ({ marks, milliseconds: FIGHT_MS });
  const ringed = drawPlaces(geometry, places.positions.length ? { positions: places.positions } : places);
  switch (event.kind) {
    case "withdrew":
    case "retreated":
    case "marched":
    case "advanced":
      return {
        marks: [trail(middles[event.origin ?? event.position], middles[event.position])],
        milliseconds: MOVE_MS,
      };
    case "bombarded":
      return fight(
        ...event.positions.map((position) =>
          cased(`aim ${event.side}`, line([middles[position], middles[event.target]])),
        ),
        ...event.positions.map((position) => smoke(middles[position])),
        burst(middles[event.target], String(event.hits)),
      );
    case "defence-fired":
      return fight(...event.positions.map((position) => smoke(middles[position])));
    case "close-combat":
      return fight(burst(middles[event.position], event.result.toLocaleString("en", { signDisplay: "exceptZero" })));
    case "reduced":
    case "eliminated":
      return fight(...ringed, loss(middles[event.position], event.side, event.kind === "reduced" ? "½" : "✕"));
    case "artillery-placed":
    case "artillery-committed":
    case "faced-attack":
      return { marks: [], milliseconds: GLANCE_MS };
    default:
      return { marks: ringed, milliseconds: ringed.length ? MOVE_MS : 0 };
  }
}

/** An arrow that stops short of the block that has moved. @param {Point} from @param {Point} end */
function trail(from, end) {
  const to = shift(end, heading(end, from), 150);
  return arrow("route", line([from, to]), from, to, 66);
}

/** @param {Point} at @param {string} kind @param {SVGElement[]} parts */
const popUp = (at, kind, ...parts) => svg("g", { transform: moveTo(at) }, svg("g", { class: kind }, ...parts));

/** @param {Point} at @param {string} figure */
function burst(at, figure) {
  const points = Array.from({ length: 24 }, (_, n) =>
    shift([0, 0], [Math.cos((n * Math.PI) / 12), Math.sin((n * Math.PI) / 12)], n % 2 ? 115 : 180),
  );
  return popUp(at, "burst", svg("path", { d: outline(points) }), svg("text", { y: 48 }, figure));
}

/** @param {Point} at */
const smoke = (at) =>
  popUp(at, "smoke", ...[-80, 0, 80].map((cx) => svg("circle", { cx, cy: cx ? 10 : -30, r: cx ? 62 : 84 })));

/** @param {Point} at @param {string} side @param {string} sign */
const loss = (at, side, sign) =>
  popUp(shift(at, [0, -1], 190), `loss ${side}`, svg("circle", { r: 92 }), svg("text", { y: 44 }, sign));
