import { openDialog } from "../lib/dialog.js";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { drawBlock } from "./layers/block.js";
import { fireArea } from "./layers/overlays.js";
import { arrow, cased, facingLight, fieldWorks, gun, objective, ridgeHumps, steepWedges } from "./layers/symbols.js";

/** @import { Looks } from "./layers/block.js" */
/** @import { Point } from "./plane.js" */

/** @type {Point} */
const UP = [0, -1];
const AREA = "M-190-85H190V85H-190Z";
const KEYS = ["arrows", "space", "enter", "add", "explore", "zoom", "pan"];

/** @type {(kind: string, d: string) => SVGElement} */
const path = (kind, d) => svg("path", { class: kind, d });

/** @param {Partial<Looks>} looks @param {boolean} [cavalry] */
function block(looks, cavalry = false) {
  const face = { command: "", strength: cavalry ? 1 : 2, iron: false };
  /** @type {Looks} */
  const plain = {
    side: "union",
    face,
    reduced: false,
    stance: "standing",
    move: "none",
    face_up: false,
    leader: false,
  };
  return drawBlock({ ...plain, ...looks }, { length: 320, name: "", cavalry });
}

/** What each sign means, and the keys. */
export function showLegend() {
  const position = () => path("positions", "M-190 30H190");
  /** @type {Record<string, SVGElement[]>} */
  const signs = {
    block: [block({})],
    hidden: [block({ side: "confederate", face: null })],
    cavalry: [block({}, true)],
    reduced: [block({ reduced: true })],
    beaten: [block({ stance: "beaten" })],
    moved: [block({ move: "made" })],
    revealed: [block({ face_up: true })],
    leader: [block({ leader: true })],
    position: [position(), path("corners", "M-190 30h0M190 30h0")],
    lit: [position(), path("lit", facingLight([0, 30], UP) + facingLight([0, 30], [0, 1]))],
    ridge: [position(), path("ridge", ridgeHumps([0, 30], UP, 2))],
    steep: [position(), path("steep", steepWedges([0, 30], UP, 420))],
    obstructed: [path("obstructed", AREA), path("obstruction", AREA)],
    entry: [path("entry-area union", "M-190-85H20V85H-190Z"), path("entry-road union", "M-80 0H190")],
    objective: [objective([-105, 0], "union"), objective([105, 0], "confederate")],
    works: [position(), fieldWorks([0, -10], UP, 320, "union")],
    gun: [gun([-90, 0], "union", "2"), gun([90, 0], "confederate", "?")],
    column: [arrow("column confederate", "M-170 0H80", [-170, 0], [80, 0], 100)],
    planned: [
      cased("onward union", "M0 0H150"),
      svg("g", { class: "planned", transform: "translate(-70) scale(.8)" }, block({})),
      path("goal union", facingLight([170, 30], UP)),
    ],
    region: [path("region", AREA), cased("region-edge union", AREA)],
    front: [fireArea(AREA, "front", "confederate")],
    extended: [fireArea(AREA, "extended", "confederate")],
  };
  const rows = Object.entries(signs).map(([name, marks]) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "-220 -100 440 200", "aria-hidden": "true" }, ...marks),
      t(`board.legend.${name}`),
    ),
  );
  const legend = h(
    "div",
    { class: "board-ink", tabindex: 0 },
    h("ul", {}, ...rows),
    h("h3", {}, t("board.keys")),
    h("ul", {}, ...KEYS.map((name) => h("li", {}, t(`board.key.${name}`)))),
  );
  openDialog(t("board.legend"), legend).classList.add("board-legend");
}
