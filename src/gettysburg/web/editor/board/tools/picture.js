/** The tool for the picture: to choose it, to set its scale, and to fit it under lines that are there already. */

import { distance } from "../../../board/plane.js";
import { toast } from "../../../lib/announce.js";
import { h } from "../../../lib/dom.js";
import { formatNumber } from "../../../lib/format.js";
import { ErrorBox, fileButton } from "../../../lib/forms.js";
import { t } from "../../../lib/i18n.js";
import { markLine, markPoint } from "../drawing.js";
import { PICTURE_TYPES, readPicture, setPicture, turned } from "../picture.js";
import { field, switches } from "./parts.js";

/** @import { Point } from "../../../board/plane.js" */
/** @import { BoardDraft } from "../../types.js" */
/** @import { Tool, Workbench } from "../types.js" */

/** Metres on the picture's longer side. Corners are whole metres, so on less ground they would be coarse. */
const [LEAST, MOST] = [1000, 50_000];
/** Metres in each. */
const UNITS = { metres: 1, yards: 0.9144, miles: 1609.344 };

/** @param {Workbench} bench @returns {Tool} */
export function pictureTool(bench) {
  const { draft } = bench;
  const error = new ErrorBox();
  let mode = "scale";
  /** Metres. To fit, they are pairs: a point of the picture, and the corner that belongs there. @type {Point[]} */
  let points = [];

  /** @param {() => Promise<import("../picture.js").Encoded>} make */
  const use = (make) =>
    error.attempt(async () => {
      const picture = await make();
      points = [];
      draft.change(({ board }) => setPicture(board, picture));
    });

  /** @param {(board: BoardDraft) => void} edit @param {number} factor By which the picture grows. */
  function resize(edit, factor) {
    const { width = 0, height = 0 } = draft.document.board.picture ?? {};
    const side = Math.max(width, height) * factor;
    points = [];
    if (side >= LEAST && side <= MOST) draft.change(({ board }) => edit(board));
    else toast(t("editor.picture.odd-scale", { least: formatNumber(LEAST), most: formatNumber(MOST) }));
    bench.redraw();
  }

  function scaleForm() {
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      const { amount, unit } = event.currentTarget.elements;
      const factor = (amount.valueAsNumber * Number(unit.value)) / distance(points[0], points[1]);
      resize((board) => rescale(board, factor), factor);
      bench.focusMap();
    };
    const units = Object.entries(UNITS).map(([name, value]) => h("option", { value }, t(`editor.unit.${name}`)));
    return h(
      "form",
      { class: "stack", onsubmit },
      field(
        t("editor.picture.distance"),
        h("input", { id: "draft-distance", name: "amount", type: "number", step: "any", min: 0, required: true }),
      ),
      h(
        "div",
        { class: "draft-switches" },
        h("select", { name: "unit", "aria-label": t("editor.unit") }, units),
        h("button", { class: "primary" }, t("editor.picture.set-scale")),
      ),
    );
  }

  /** @param {string} value */
  function choose(value) {
    [mode, points] = [value, []];
    bench.redraw();
  }

  return {
    click({ ground, snapped }) {
      if (!draft.document.board.picture) return;
      const isCorner = mode === "fit" && points.length % 2 === 1;
      points = [...(mode === "scale" && points.length === 2 ? [] : points), isCorner ? snapped : ground];
      const [a, toA, b, toB] = points;
      if (toB) {
        const factor = distance(toA, toB) / distance(a, b);
        resize((board) => fit(board, [a, b], [toA, toB], factor), factor);
      }
      bench.redraw();
      document.getElementById("draft-distance")?.focus();
    },
    cancel() {
      points = [];
    },
    marks(spot) {
      const shown = [...points, ...(spot && points.length % 2 ? [spot.ground] : [])].map((each) =>
        bench.sheet.onSheet(each),
      );
      return shown.map((point, index) => [
        index % 2 === 1 && markLine([shown[index - 1], point], "planned"),
        markPoint(point, "chosen"),
      ]);
    },
    panel() {
      const { picture, artwork, vertices } = draft.document.board;
      /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
      const button = (label, onclick) => h("button", { type: "button", onclick }, label);
      const remove = () =>
        draft.change(({ board }) => Object.assign(board, { picture: undefined, artwork: undefined }));
      const modes = ["scale", "fit"].map(
        (each) => /** @type {[string, string]} */ ([each, t(`editor.picture.${each}`)]),
      );
      return [
        h(
          "div",
          { class: "row" },
          fileButton(t("editor.picture.choose"), PICTURE_TYPES, (file) => use(() => readPicture(file))),
          picture && !vertices.length && button(t("editor.picture.turn"), () => use(() => turned(picture.jpeg))),
          (picture || artwork) && button(t("editor.picture.remove"), remove),
        ),
        error.element,
        picture && [
          vertices.length > 0 && switches(t("editor.tool.picture"), modes, mode, choose),
          h("p", {}, t(`editor.picture.${mode}.note`)),
          mode === "scale" && points.length === 2 && scaleForm(),
          h(
            "p",
            { class: "muted" },
            t("editor.picture.size", { width: formatNumber(picture.width), height: formatNumber(picture.height) }),
          ),
        ],
      ];
    },
  };
}

/** The picture and the lines together. @param {BoardDraft} board @param {number} factor */
function rescale(board, factor) {
  const scaled = (/** @type {number} */ metres) => Math.round(metres * factor);
  board.vertices = board.vertices.map(([x, y]) => [scaled(x), scaled(y)]);
  for (const key of /** @type {const} */ (["x", "y", "width", "height"])) {
    if (board.picture) board.picture[key] = scaled(board.picture[key]);
  }
}

/**
 * Moves and scales the picture alone, so that two of its points come to two others.
 * @param {BoardDraft} board @param {Point[]} from @param {Point[]} to @param {number} factor
 */
function fit(board, from, to, factor) {
  const { picture } = board;
  if (!picture) return;
  const middle = (/** @type {Point[]} */ [a, b], /** @type {number} */ axis) => (a[axis] + b[axis]) / 2;
  const [x, y] = [picture.x, picture.y].map((each, axis) =>
    Math.round(middle(to, axis) + (each - middle(from, axis)) * factor),
  );
  // Corners have no negative coordinates, so they move instead, and all of the picture can still be traced.
  board.vertices = board.vertices.map(([east, north]) => [east - Math.min(x, 0), north - Math.min(y, 0)]);
  const [width, height] = [picture.width, picture.height].map((each) => Math.round(each * factor));
  Object.assign(picture, { x: Math.max(x, 0), y: Math.max(y, 0), width, height });
}
