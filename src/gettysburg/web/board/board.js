import { h, svg, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Geometry } from "./geometry.js";
import { useInk } from "./ink.js";
import { mapButton, zoomButtons } from "./input/buttons.js";
import { Camera } from "./input/camera.js";
import { listenForGestures } from "./input/gestures.js";
import { Keyboard } from "./input/keyboard.js";
import { Picker } from "./input/picker.js";
import { drawBox } from "./input/selection-box.js";
import { BlockLayer } from "./layers/block-layer.js";
import { drawArrow } from "./layers/drawn-arrows.js";
import { effectOf } from "./layers/effects.js";
import { drawLegs } from "./layers/legs.js";
import { markerSpots } from "./layers/lettering.js";
import { drawAttackMarkers, drawColumn, drawGroundMarkers } from "./layers/markers.js";
import { drawFire, drawHeat, drawPlaces, drawRegion, drawRoute } from "./layers/overlays.js";
import { arrange } from "./layers/stacks.js";
import { patterns } from "./layers/symbols.js";
import { drawSlopes, drawTerrain } from "./layers/terrain.js";
import { showLegend } from "./legend.js";
import { Names } from "./names.js";
import { applyEvent, NO_PIECES, piecesOf } from "./pieces.js";

/** @import { Handlers, LogEntry, Overlays, Pieces, Places, Playing, Scenario, Scene, Target, View } from "./types.js" */

/** From the bottom up. */
const LIGHT_ORDER = ["area", "position", "facing", "block"];

await Promise.all([useStyles(new URL("board.css", import.meta.url)), useInk()]);

/** @param {Scenario} scenario @param {Handlers} [handlers] */
export const createBoard = (scenario, handlers = {}) => new Board(scenario, handlers);

/** The map and what is on it. It knows no rules: it shows views, lights what it is told to, and reports picks. */
export class Board {
  #layers = {
    fire: svg("g", {}),
    region: svg("g", {}),
    heat: svg("g", {}),
    legs: svg("g", {}),
    arrows: svg("g", { class: "arrows" }),
    drawn: svg("g", {}),
    ground: svg("g", {}),
    attack: svg("g", {}),
    route: svg("g", {}),
    places: svg("g", {}),
    box: svg("g", {}),
    effects: svg("g", { class: "effects" }),
  };
  #playing = new AbortController();
  /** Where an objective stands in an area. @type {ReturnType<typeof markerSpots>} */
  #spotIn = (area) => this.geometry.centres[area];
  #scenario;
  #scene;
  #blocks;
  #camera;
  #picker;
  #keyboard;

  /** @param {Scenario} scenario @param {Handlers} handlers */
  constructor(scenario, handlers) {
    const geometry = new Geometry(scenario.board);
    const sheet = h("div", { class: "board-sheet board-ink" });
    const frame = h("div", { class: "board-frame" }, sheet);
    this.geometry = geometry;
    this.#scenario = scenario;
    this.#scene = /** @type {Scene} */ ({ geometry, pieces: NO_PIECES, stands: [], targets: [] });
    this.names = new Names(scenario, this.#scene);
    this.#blocks = new BlockLayer(this.names);
    this.#camera = new Camera(frame, sheet, geometry.size);
    this.#picker = new Picker(this.#scene, this.#camera, this.names, handlers);
    this.#keyboard = new Keyboard(this.#picker);

    // The pieces are composited apart from the scenery, and in drawings of their own: a change repaints a whole drawing.
    const viewBox = `0 0 ${geometry.size.join(" ")}`;
    const { fire, region, legs, arrows, drawn, ground, attack, route, places, box, effects } = this.#layers;
    const { lights, cursor, caption } = this.#picker;
    const unspoken = (/** @type {SVGElement[]} */ ...layers) =>
      svg("svg", { viewBox, "aria-hidden": "true" }, ...layers);
    sheet.append(
      unspoken(patterns(), ...drawTerrain(geometry, (rows) => this.#keepClearOf(rows))),
      h(
        "div",
        { class: "board-pieces" },
        unspoken(region, fire, this.#layers.heat),
        svg("svg", { viewBox, role: "group", "aria-label": t("board.choices") }, lights),
        unspoken(...drawSlopes(geometry)),
        unspoken(ground, route),
        unspoken(this.#blocks.element),
        unspoken(legs, arrows, drawn, attack, places, box, cursor, effects),
      ),
    );
    this.element = h(
      "div",
      { class: "board", tabindex: 0, role: "application", "aria-label": t("board.label") },
      frame,
      caption,
      this.#buttons(),
      this.#keyboard.voice,
    );
    this.#listen();
  }

  /** @param {View} view @param {LogEntry[]} [since] what has happened since that view */
  show(view, since = []) {
    this.showPieces(since.map(({ event }) => event).reduce(applyEvent, piecesOf(view)));
  }

  /** For pieces that belong to no game. @param {Pieces} pieces */
  showPieces(pieces) {
    this.#playing.abort();
    this.#draw(pieces);
  }

  /** @param {Target[]} targets */
  light(targets) {
    const onMap = new Set(this.#scene.stands.map(({ piece }) => piece.id));
    this.#scene.targets = targets
      .filter((target) => target.kind !== "block" || onMap.has(target.id))
      .sort((a, b) => LIGHT_ORDER.indexOf(a.kind) - LIGHT_ORDER.indexOf(b.kind));
    this.#picker.refresh();
    if (document.activeElement === this.element) this.#keyboard.retarget();
  }

  /** Replace the overlays that are named. @param {Overlays} overlays */
  overlay({ fire, route, places, legs, arrows, drawn, region, heat }) {
    const { geometry } = this;
    if (fire !== undefined) this.#layers.fire.replaceChildren(...drawFire(geometry, fire ?? []));
    if (route !== undefined) this.#layers.route.replaceChildren(...drawRoute(geometry, route ?? []));
    if (places !== undefined) this.#layers.places.replaceChildren(...drawPlaces(geometry, places ?? {}));
    if (legs) this.#layers.legs.replaceChildren(...drawLegs(this.#scene, legs, this.names));
    if (arrows)
      this.#layers.arrows.replaceChildren(
        ...arrows.map((each) => drawColumn(geometry, each, each.side, this.#scene.stands)),
      );
    if (drawn) this.#layers.drawn.replaceChildren(...drawn.map(drawArrow));
    if (region) this.#layers.region.replaceChildren(...drawRegion(geometry, region));
    if (heat) this.#layers.heat.replaceChildren(...drawHeat(geometry, heat));
  }

  /** Show events happening, one by one, to the pieces now shown. @param {LogEntry[]} entries @param {Playing} [how] */
  async play(entries, { onEvent, signal, follow = true } = {}) {
    this.#playing.abort();
    this.#playing = new AbortController();
    const stops = [this.#playing.signal, ...(signal ? [signal] : [])];
    const isStopped = () => stops.some(({ aborted }) => aborted);
    for (const entry of entries) {
      if (isStopped()) return;
      onEvent?.(entry);
      this.#draw(applyEvent(this.#scene.pieces, entry.event));
      const { marks, milliseconds } = effectOf(this.geometry, entry);
      if (!milliseconds) continue;
      if (follow) this.focus(entry.places);
      this.#layers.effects.append(...marks);
      if (!isStopped()) await firstOf([...stops, AbortSignal.timeout(milliseconds)]);
      for (const mark of marks) mark.remove();
    }
  }

  /** Bring places into sight or, with `zoom`, fill the frame with them: with `close`, however large it is. @param {Places} places */
  focus(places, { zoom = false, close = false } = {}) {
    const points = this.geometry.pointsOf(places);
    if (!points.length) return;
    if (zoom) this.#camera.frameOn(points, close);
    else this.#camera.reveal(points);
  }

  fit() {
    this.#camera.fit();
  }

  destroy() {
    this.#playing.abort();
    this.#camera.destroy();
    this.element.remove();
  }

  /** @param {Pieces} pieces */
  #draw(pieces) {
    const { geometry } = this;
    const stands = arrange(geometry, pieces.blocks);
    Object.assign(this.#scene, { pieces, stands });
    this.#blocks.show(stands);
    this.#drawGround();
    this.#layers.attack.replaceChildren(...drawAttackMarkers(geometry, pieces, stands, this.#scenario));
    // Lights are drawn to fit the blocks. The caller's next list usually follows at once, and saves this drawing.
    const { targets } = this.#scene;
    queueMicrotask(() => targets === this.#scene.targets && this.light(targets));
  }

  #drawGround() {
    const { geometry, pieces, stands } = this.#scene;
    this.#layers.ground.replaceChildren(...drawGroundMarkers(geometry, pieces, stands, this.#spotIn));
  }

  /** @param {import("./layers/lettering.js").Row[]} names */
  #keepClearOf(names) {
    this.#spotIn = markerSpots(this.geometry, names);
    this.#drawGround();
  }

  #listen() {
    const picker = this.#picker;
    const { onBox } = picker.handlers;
    listenForGestures(this.#camera, {
      hover: (client) => picker.hover(client),
      click: (event, byFinger) => picker.click(event, byFinger),
      rightClick: (event) => picker.rightClick(event),
      grab: (client, shift) =>
        picker.grab(client, shift) ??
        (shift && onBox ? drawBox(this.#scene, this.#camera, this.#layers.box, client, onBox) : null),
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.target === this.element) this.#keyboard.press(event);
    });
    this.element.addEventListener("focus", () => this.#keyboard.retarget());
  }

  #buttons() {
    const legend = mapButton(t("board.legend"), "M3 5h1M8 5h9M3 10h1M8 10h9M3 15h1M8 15h9", showLegend, 0);
    return h("div", { class: "board-buttons" }, zoomButtons(this.#camera), legend);
  }
}

/** Waits until one of them is aborted. @param {AbortSignal[]} signals */
async function firstOf(signals) {
  const over = new AbortController();
  await new Promise((resolve) => {
    for (const each of signals) each.addEventListener("abort", resolve, { signal: over.signal });
  });
  over.abort();
}
