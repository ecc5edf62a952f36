/** The editor's map: it shows a sheet, and tells a tool where the pointer or the keyboard's cursor is. */

import { zoomButtons } from "../../board/input/buttons.js";
import { Camera } from "../../board/input/camera.js";
import { clientOf, listenForGestures } from "../../board/input/gestures.js";
import { ZOOM_STEP } from "../../board/input/keyboard.js";
import { patterns } from "../../board/layers/symbols.js";
import { drawScenery } from "../../board/layers/terrain.js";
import { clamp, moveTo, shift } from "../../board/plane.js";
import { h, render, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { Point } from "../../board/plane.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Sheet } from "./sheet.js" */
/** @import { Tool } from "./types.js" */

/** Pixels. */
const REACH = { mouse: 10, finger: 20 };
const KEY_STEP = { short: 6, long: 36 };
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class EditorMap {
  // Each drawing is composited by itself, so that the pointer's marks repaint neither the board nor the picture.
  #scenery = svg("svg", { class: "draft-scenery", "aria-hidden": "true" });
  #board = svg("svg", { class: "board-pieces", "aria-hidden": "true" });
  #marks = svg("svg", { class: "board-pieces", "aria-hidden": "true" });
  #patterns = patterns();
  #caption = h("div", { class: "board-caption", hidden: true });
  /** @type {Point | null} */
  #pointer = null;
  #byKeys = false;
  #camera;
  #sheet;
  #tool;
  #onUsed;

  /** @param {Sheet} sheet @param {() => Tool} tool @param {() => void} onUsed */
  constructor(sheet, tool, onUsed) {
    const paper = h("div", { class: "board-sheet board-ink" }, this.#scenery, this.#board, this.#marks);
    const frame = h("div", { class: "board-frame" }, paper);
    this.#sheet = sheet;
    this.#tool = tool;
    this.#onUsed = onUsed;
    this.#camera = new Camera(frame, paper, sheet.size);
    this.element = h(
      "div",
      { class: "board draft-map", tabindex: 0, role: "application", "aria-label": t("editor.map") },
      frame,
      this.#caption,
      h("div", { class: "board-buttons" }, zoomButtons(this.#camera)),
    );
    this.#drawScenery();
    this.#listen();
  }

  /** @param {Sheet} sheet @param {() => Child} view What lies on it. */
  show(sheet, view) {
    const before = this.#sheet;
    this.#sheet = sheet;
    const [was, now] = [before, sheet].map(({ draft, extent }) => [draft.picture, draft.artwork, `${extent}`]);
    if (was.some((each, index) => each !== now[index])) {
      this.#drawScenery();
      this.#camera.resize(sheet.size);
      if (before.draft.picture?.jpeg !== sheet.draft.picture?.jpeg) this.#camera.fit();
    }
    this.element.style.setProperty("--signs", String(sheet.signs));
    render(this.#board, () => [this.#patterns, view()]);
    this.#drawMarks();
  }

  /** @param {Point[]} points */
  frameOn(points) {
    this.#camera.frameOn(points);
  }

  destroy() {
    this.#camera.destroy();
  }

  #drawScenery() {
    for (const layer of [this.#scenery, this.#board, this.#marks]) {
      layer.setAttribute("viewBox", `0 0 ${this.#sheet.size.join(" ")}`);
    }
    this.#scenery.replaceChildren(drawScenery(this.#sheet));
  }

  #drawMarks() {
    const spot = this.#pointer && this.#spotAt(this.#pointer);
    const cursor = (/** @type {Point} */ point) =>
      svg("path", { class: "draft-cursor", d: "M-1e4 0H1e4M0-1e4V1e4", transform: moveTo(point) });
    render(this.#marks, () => [this.#tool().marks(spot), spot && this.#byKeys && cursor(spot.point)]);
    const area = spot && this.#sheet.board.areas[spot.area];
    const caption = area ? (area.name ?? t("fault.area", { id: area.id })) : "";
    this.#caption.ariaLive = this.#byKeys ? "polite" : "off";
    this.#caption.hidden = !caption;
    render(this.#caption, () => caption);
  }

  /** @param {Point} point */
  #spotAt(point, reach = REACH.mouse) {
    return this.#sheet.spotAt(point, reach / this.#camera.scale);
  }

  /** @param {Point | null} point */
  #pointAt(point, byKeys = false) {
    [this.#pointer, this.#byKeys] = [point, byKeys];
    this.#drawMarks();
  }

  /** @param {(tool: Tool) => unknown} use */
  #use(use) {
    use(this.#tool());
    this.#onUsed();
  }

  #listen() {
    const camera = this.#camera;
    listenForGestures(camera, {
      hover: (client) => this.#pointAt(client && camera.toSheet(client)),
      click: (event, byFinger) => {
        const point = camera.toSheet(clientOf(event));
        [this.#pointer, this.#byKeys] = [byFinger ? null : point, false];
        this.#use((tool) => tool.click(this.#spotAt(point, byFinger ? REACH.finger : REACH.mouse)));
      },
      rightClick: (event) => {
        event.preventDefault();
        this.#use((tool) => tool.cancel?.());
      },
      grab: (client) => {
        if (!this.#tool().grab?.(this.#spotAt(camera.toSheet(client)))) return null;
        return {
          move: (to) => this.#pointAt(camera.toSheet(to)),
          end: (to) => this.#use((tool) => (to ? tool.click(this.#spotAt(camera.toSheet(to))) : tool.cancel?.())),
        };
      },
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.target !== this.element || event.ctrlKey || event.metaKey || event.altKey || event.key === "Tab")
        return;
      if (this.#press(event.key, event.shiftKey)) event.preventDefault();
      else this.#use((tool) => tool.key?.(event.key));
    });
  }

  /** Whether the key is the map's own. @param {string} key @param {boolean} far */
  #press(key, far) {
    const camera = this.#camera;
    const from = this.#pointer ?? camera.centre;
    if (key in ARROWS) {
      const [x, y] = shift(from, ARROWS[key], (far ? KEY_STEP.long : KEY_STEP.short) / camera.scale);
      /** @type {Point} */
      const to = [clamp(x, 0, camera.size[0]), clamp(y, 0, camera.size[1])];
      this.#pointAt(to, true);
      camera.reveal([to]);
    } else if (key === "Enter" || key === " ") {
      [this.#pointer, this.#byKeys] = [from, true];
      this.#use((tool) => tool.click(this.#spotAt(from)));
    } else if (key === "Escape") this.#use((tool) => tool.cancel?.());
    else if (key === "+" || key === "=") camera.zoom(ZOOM_STEP);
    else if (key === "-") camera.zoom(1 / ZOOM_STEP);
    else if (key === "0") camera.fit();
    else return false;
    return true;
  }
}
