// The whole position in words, for a screen reader or a closer look.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { distinct } from "../actions.js";
import { blockLabel } from "../labels.js";
import { placeButton, section } from "./parts.js";

/** @import { BlockView, ScenarioData, Presentation } from "../../client/types.js" */
/** @import { ShowPlaces } from "./parts.js" */

/** @param {Presentation} presentation @param {ScenarioData} scenario @param {ShowPlaces} show */
export function positionPanel({ view, preview }, { names }, show) {
  /** @param {string} side @param {number} position */
  function stack(side, position) {
    const blocks = view.armies[side].blocks.filter((block) => block.position === position);
    const fire = preview.fire.find((each) => each.side === side && each.position === position);
    const works = view.works.find((each) => each.position === position);
    const facts = [
      t("play.position.front", { area: names.areas[blocks[0].front ?? 0] }),
      fire?.extended.length &&
        t("play.position.extended", { areas: fire.extended.map((a) => names.areas[a]).join("; ") }),
      works && t("play.position.works", { area: names.areas[works.front] }),
    ];
    return h(
      "li",
      {},
      placeButton(names.positions[position], { positions: [position] }, show),
      h("p", { class: "small-print" }, facts.filter(Boolean).join(" ")),
      h("ul", {}, ...blocks.map((block) => h("li", {}, blockLabel(block, names), ...flags(block)))),
    );
  }
  return SIDES.map((side) => {
    const positions = distinct(view.armies[side].blocks.flatMap(({ position }) => position ?? []));
    const list = h("ul", { class: "position-list" }, ...positions.map((position) => stack(side, position)));
    return section(
      t(`side.${side}`),
      positions.length ? list : h("p", { class: "small-print" }, t("play.position.none")),
    );
  });
}

/** @param {BlockView} block */
const flags = ({ stance, move, face_up }) =>
  [stance !== "standing" && stance, move === "made" && "moved", face_up && "revealed"]
    .filter(Boolean)
    .flatMap((flag) => [" ", h("small", { class: "flag" }, t(`play.flag.${flag}`))]);
