import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isEcho, isShortcut } from "../../lib/repeated-input.js";
import { distance, dot, rightOf, shift, vector } from "../plane.js";
import { nearest, pointOf, spotOf } from "./spots.js";

/** @import { Picker } from "./picker.js" */
/** @import { Point } from "../plane.js" */
/** @import { Spot } from "../types.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PAN_PIXELS = 120;
export const ZOOM_STEP = 1.5;

/** Whether the latest input to the page was a key. `:focus-visible` cannot tell: it also follows a script's focus. */
let keysInUse = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    keysInUse = type === "keydown";
    document.documentElement.classList.toggle("keys-in-use", keysInUse);
  };
  addEventListener(type, note, { capture: true });
}

export const usesKeys = () => keysInUse;

/** Moves the picker's spot among the lit targets or, when exploring, among all the blocks and objectives. */
export class Keyboard {
  /** Reads out each spot. */
  voice = h("p", { class: "visually-hidden", "aria-live": "polite" });
  #exploring = false;
  /** Where the keys last were. @type {Point | null} */
  #at = null;

  /** @param {Picker} picker */
  constructor(picker) {
    this.picker = picker;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!isShortcut(event)) return;
    const { picker } = this;
    const arrow = ARROWS[event.key];
    /** @type {Record<string, () => void>} */
    const commands = {
      Enter: () => {
        if (!picker.spot) this.#resume();
        else if (!isEcho(event)) picker.pick({ adding: event.shiftKey });
      },
      " ": () =>
        this.#cycle(
          this.#stops().filter((stop) => this.#pointOf(stop) === this.#at),
          1,
        ),
      PageDown: () => this.#cycle(this.#stops(), 1),
      PageUp: () => this.#cycle(this.#stops(), -1),
      e: () => this.#explore(),
      E: () => this.#explore(),
      "+": () => picker.camera.zoom(ZOOM_STEP),
      "=": () => picker.camera.zoom(ZOOM_STEP),
      "-": () => picker.camera.zoom(1 / ZOOM_STEP),
      0: () => picker.camera.fit(),
    };
    if (arrow && event.shiftKey) picker.camera.pan(shift([0, 0], arrow, -PAN_PIXELS));
    else if (arrow) this.#step(arrow);
    else if (event.key in commands) commands[event.key]();
    else return;
    event.preventDefault();
  }

  /** Start again from the stop nearest to the picked block, or to where the keys were. */
  #resume() {
    const { scene, camera } = this.picker;
    const from = scene.stands.find(({ piece }) => piece.picked)?.centre ?? this.#at ?? camera.centre;
    this.#go(nearest(this.#stops(), (stop) => distance(from, this.#pointOf(stop)), Number.POSITIVE_INFINITY)[0]);
  }

  /** New targets end any exploring, and take the cursor of a player who is using the keys. */
  retarget() {
    this.#exploring = false;
    if (keysInUse && this.picker.scene.targets.length) this.#resume();
  }

  /** @returns {Spot[]} */
  #stops() {
    const { scene } = this.picker;
    if (scene.targets.length && !this.#exploring) return scene.targets.map((target) => spotOf(scene, target));
    return [
      ...scene.stands.map(({ piece }) => ({
        block: piece,
        position: piece.position,
        front: piece.front,
        area: piece.front,
      })),
      ...scene.pieces.objectives.map(({ area }) => ({ block: null, position: null, front: null, area })),
    ].map((spot) => ({ ...spot, target: null }));
  }

  /** @param {Spot} spot */
  #pointOf(spot) {
    return pointOf(this.picker.scene.geometry, spot);
  }

  /** @param {Point} way */
  #step(way) {
    const { spot } = this.picker;
    if (!spot) return this.#resume();
    const from = this.#pointOf(spot);
    const facesThisWay = (/** @type {Spot} */ { position, front }) =>
      position === null || front === null ? 0 : dot(this.picker.scene.geometry.facing(position, front), way);
    const effort = (/** @type {Spot} */ stop) => {
      const offset = vector(from, this.#pointOf(stop));
      const ahead = dot(offset, way);
      return ahead > 1 ? ahead + 2 * Math.abs(dot(offset, rightOf(way))) - facesThisWay(stop) : Number.NaN;
    };
    this.#go(nearest(this.#stops(), effort, Number.POSITIVE_INFINITY)[0]);
  }

  /** @param {Spot[]} stops @param {number} by */
  #cycle(stops, by) {
    const { spot } = this.picker;
    const index = stops.findIndex(({ target, block, area }) =>
      target ? target === spot?.target : block === spot?.block && area === spot.area,
    );
    this.#go(stops.at((index + by) % stops.length));
  }

  #explore() {
    this.#exploring = !this.#exploring;
    this.#resume();
    this.voice.prepend(`${this.#exploring ? t("board.exploring") : t("board.choosing")} `);
  }

  /** @param {Spot | undefined} spot */
  #go(spot) {
    if (!spot) return;
    const { picker } = this;
    this.#at = this.#pointOf(spot);
    picker.camera.reveal(picker.scene.geometry.pointsOf({ areas: [spot.area] }));
    picker.hover(null);
    picker.point(spot);
    const count = this.#stops().filter((stop) => this.#pointOf(stop) === this.#at).length;
    const more = count > 1 ? [t("board.more-here", { count })] : [];
    this.voice.textContent = [...picker.names.describe(spot), ...more].join(". ");
  }
}
