/** The tool that names areas and positions. */

import { label } from "../../../board/layers/terrain.js";
import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { markArea, markPosition } from "../drawing.js";
import { changePosition, field } from "./parts.js";

/** @import { Spot, Tool, Workbench } from "../types.js" */
/** @typedef {{ kind: "areas" | "positions", id: number }} Place */

/** @param {Workbench} bench @returns {Tool} */
export function namesTool(bench) {
  /** @type {Place | null} */
  let place = null;

  /** @param {Spot} spot @returns {Place | null} */
  const placeAt = ({ area, position, onPosition }) =>
    onPosition ? { kind: "positions", id: position } : area < 0 ? null : { kind: "areas", id: area };

  /** @param {Place | null} marked @param {string} [look] */
  const mark = (marked, look) =>
    marked && (marked.kind === "areas" ? markArea : markPosition)(bench.sheet, marked.id, look);

  /** @param {Place} named @param {string} typed */
  function rename({ kind, id }, typed) {
    const set = (/** @type {object} */ each) => Object.assign(each, { name: typed.trim() ? typed : undefined });
    bench.draft.change(
      ({ board }) => (kind === "areas" ? set(board.areas[id]) : changePosition(board, id, set)),
      `name ${kind} ${id}`,
    );
  }

  /** @param {Place} named */
  function nameField(named) {
    const input = h("input", {
      id: "draft-place-name",
      autocomplete: "off",
      value: bench.sheet.draft[named.kind][named.id]?.name ?? "",
      oninput: ({ target }) => rename(named, target.value),
      onkeydown: ({ key }) => (key === "Enter" || key === "Escape") && bench.focusMap(),
    });
    return field(t(`editor.name-of.${named.kind}`), input);
  }

  return {
    click(spot) {
      place = placeAt(spot);
      bench.redraw();
      const input = /** @type {HTMLInputElement | null} */ (document.getElementById("draft-place-name"));
      input?.focus();
      input?.select();
    },
    cancel() {
      place = null;
    },
    goTo({ path: [, kind, id] }) {
      if (kind === "areas" || kind === "positions") place = { kind, id: Number(id) };
    },
    marks(spot) {
      const { board, middles } = bench.sheet;
      const named = board.positions.map(({ id, name }) => name && label("of-position", middles[id], name));
      return [mark(place, "chosen"), spot && mark(placeAt(spot)), named];
    },
    panel: () => place && nameField(place),
  };
}
