/** The tool that shows and corrects extended fields of fire (2.2). The checker proposes them from the layout. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { hasSameLayout } from "../../draft/board-data.js";
import { markArea, markFacing } from "../drawing.js";
import { changePosition, toggled } from "./parts.js";

/** @import { Facing } from "../succession.js" */
/** @import { Spot, Tool, Workbench } from "../types.js" */

/** @param {Workbench} bench @returns {Tool} */
export function fireTool(bench) {
  const { draft } = bench;
  /** @type {Facing | null} */
  let chosen = null;

  const proposals = () =>
    draft.verdict && hasSameLayout(draft.verdict.document.board, draft.document.board) ? draft.verdict.proposed : null;
  const corrected = (/** @type {Facing} */ { position, front }) =>
    draft.document.board.positions[position]?.extended?.[front];
  const proposed = (/** @type {Facing} */ { position, front }) => proposals()?.[position][front];
  const seenFrom = (/** @type {Facing} */ facing) => corrected(facing) ?? proposed(facing);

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
    const isMasked = (/** @type {number} */ area) =>
      [area, facing.front].some((id) => sheet.board.areas[id]?.obstructed);
    return [
      markArea(sheet, facing.front, "fire-front"),
      seenFrom(facing)?.map((area) => markArea(sheet, area, isMasked(area) ? "fire-masked" : "fire-extended")),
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
      const facings = sheet.board.positions.flatMap(({ id, faces }) =>
        faces.map(({ front }) => ({ position: id, front })),
      );
      return [
        facings.filter(corrected).map(({ position, front }) => markFacing(sheet, position, front, "corrected", 0.3)),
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
