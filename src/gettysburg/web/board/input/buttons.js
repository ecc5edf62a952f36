// The buttons in the map's corner.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ZOOM_STEP } from "./keyboard.js";

/**
 * Tab passes over those that have a key of their own, so that the step's buttons come next after the map.
 * @param {string} label @param {string} d Its sign. @param {() => void} onclick
 */
export const mapButton = (label, d, onclick, tabindex = -1) =>
  h(
    "button",
    { type: "button", "aria-label": label, title: label, onclick, tabindex },
    svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d })),
  );

/** @param {import("./camera.js").Camera} camera */
export const zoomButtons = (camera) => [
  mapButton(t("board.zoom-in"), "M4 10h12M10 4v12", () => camera.zoom(ZOOM_STEP)),
  mapButton(t("board.zoom-out"), "M4 10h12", () => camera.zoom(1 / ZOOM_STEP)),
  mapButton(t("board.fit"), "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4", () => camera.fit()),
];
