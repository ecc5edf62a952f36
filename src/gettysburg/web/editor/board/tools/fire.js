/** The tool that shows and corrects extended fields of fire (2.2). The checker proposes them from the layout. */

import { drawShapes } from "../../../board/layers/symbols.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { hasSameLayout } from "../../draft/board-data.js";
import { markArea, markFacing, wedge } from "../drawing.js";
import { changePosition, toggled } from "./parts.js";

/** @import { DraftCheck } from "../../../client/types.js" */
/** @import { Facing } from "../succession.js" */
/** @import { Spot, Tool, Workbench } from "../types.js" */

/** @param {Workbench} bench @returns {Tool} */
export function fireTool(bench) {
  const { draft } = bench;
  /** @type {Facing | null} */
  let chosen = null;

  /** What the pointer's every move would otherwise work out again. @type {{ of: unknown[], proposals: DraftCheck["proposed"], wedges: Facing[] } | undefined} */
  let known;

  function current() {
    const { verdict, document } = draft;
    if (known && known.of[0] === verdict && known.of[1] === document) return known;
    const proposals = verdict && hasSameLayout(verdict.document.board, document.board) ? verdict.proposed : null;
    const { positions } = bench.sheet.board;
    known = { of: [verdict, document], proposals, wedges: [] };
    known.wedges = positions
      .flatMap(({ id, faces }) => faces.map(({ front }) => ({ position: id, front })))
      .filter(differs);
    return known;
  }

  const corrected = (/** @type {Facing} */ { position, front }) =>
    draft.document.board.positions[position]?.extended?.[front];
  const proposed = (/** @type {Facing} */ { position, front }) => current().proposals?.[position][front];
  const seenFrom = (/** @type {Facing} */ facing) => corrected(facing) ?? proposed(facing);

  /** Obstruction hides it, whatever the board lists. @param {Facing} facing @param {number} area */
  const isMasked = ({ front }, area) => [area, front].some((id) => bench.sheet.board.areas[id]?.obstructed);

  /** @param {Facing} facing */
  function differs(facing) {
    const inSight = (/** @type {number[] | undefined} */ areas) =>
      `${areas?.filter((area) => !isMasked(facing, area)).sort()}`;
    return corrected(facing) && inSight(corrected(facing)) !== inSight(proposed(facing));
  }

  /** The areas that it could see. @param {Facing} facing */
  const beyond = ({ position, front }) =>
    bench.sheet.board.positions.flatMap(({ id, faces: [a, b] }) =>
      id === position ? [] : a.front === front ? [b.front] : b.front === front ? [a.front] : [],
    );

  /** @param {Spot} spot */
  const corrects = (spot) => chosen && !spot.onPosition && beyond(chosen).includes(spot.area);
  /** @param {Spot} spot */
  const facingAt = ({ position, area }) => (position < 0 ? null : { position, front: area });

  /** @param {Facing} facing @param {number[] | undefined} areas Undefined for what is proposed. */
  function set(facing, areas) {
    const isProposed = `${areas?.toSorted()}` === `${proposed(facing)?.toSorted()}`;
    draft.change(({ board }) =>
      changePosition(board, facing.position, (position) => {
        position.extended = Object.assign({ ...position.extended }, { [facing.front]: isProposed ? undefined : areas });
      }),
    );
  }

  /** @param {Facing} facing @param {string} look */
  function fieldOf(facing, look) {
    const { sheet } = bench;
    return [
      markArea(sheet, facing.front, "fire-front"),
      seenFrom(facing)?.map((area) => markArea(sheet, area, isMasked(facing, area) ? "fire-masked" : "fire-extended")),
      markFacing(sheet, facing.position, facing.front, look),
    ];
  }

  return {
    click(spot) {
      const seen = chosen && seenFrom(chosen);
      if (!chosen || !corrects(spot)) chosen = facingAt(spot);
      else if (seen) set(chosen, toggled(seen, spot.area));
    },
    grab(spot) {
      if (spot.onPosition) chosen = facingAt(spot);
      return spot.onPosition;
    },
    cancel() {
      chosen = null;
    },
    goTo({ path: [, , position, , front] }) {
      const facing = { position: Number(position), front: Number(front) };
      if (bench.sheet.board.positions[facing.position]?.faces.some((face) => face.front === facing.front))
        chosen = facing;
    },
    marks(spot) {
      const { sheet } = bench;
      const pointed = spot && !corrects(spot) && facingAt(spot);
      return [
        drawShapes(
          "corrected",
          current().wedges.map(({ position, front }) => wedge(sheet, position, front, 0.3)),
        ),
        chosen && [beyond(chosen).map((area) => markArea(sheet, area, "possible")), fieldOf(chosen, "chosen")],
        pointed && (chosen ? markFacing(sheet, pointed.position, pointed.front) : fieldOf(pointed, "pointed")),
        spot && corrects(spot) && markArea(sheet, spot.area, "aimed"),
      ];
    },
    panel() {
      const facing = chosen;
      const reset = () => facing && set(facing, undefined);
      return [
        draft.verdict && !draft.verdict.proposed && h("p", { class: "notice" }, t("editor.fire.needs-layout")),
        h("p", { class: "muted" }, t("editor.fire.note")),
        h(
          "button",
          { type: "button", "aria-disabled": !(facing && corrected(facing)), onclick: reset },
          t("editor.fire.reset"),
        ),
      ];
    },
  };
}
