import { bounds, clamp, mean } from "../plane.js";

/** @import { Point } from "../plane.js" */

/** Pixels to a unit of the sheet. */
const CLOSEST = 0.5;
const READABLE = 0.2;
const NAMES_FROM = 0.14;
/** Pixels. The sheet's edge can be pulled a little way into the frame, to get it out from under the buttons. */
const MARGIN = 12;
const OVERSHOOT = 70;
/** Units of the sheet. A stack of blocks reaches this far beyond its position. */
const STACK_DEPTH = 160;
const SETTLE_MS = 140;
const GLIDE_MS = 260;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Which part of the sheet the frame shows. Panning and zooming only transform the sheet's composited layer;
 * it is laid out and painted again, sharp at the new scale, once a zoom has settled.
 */
export class Camera {
  /** @type {Point} */
  centre = [0, 0];
  scale = 0;
  /** @type {Point} */
  frameSize = [0, 0];
  #paintedScale = 0;
  #settling = 0;
  #gliding = 0;
  /**
   * What was last asked for, to do again if the frame changes size. A gesture forgets it.
   * @type {(() => void) | null}
   */
  #framing = () => this.fit();

  /** @param {HTMLElement} frame @param {HTMLElement} sheet @param {Point} size */
  constructor(frame, sheet, size) {
    this.frame = frame;
    this.sheet = sheet;
    this.size = size;
    this.observer = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      this.frameSize = [contentRect.width, contentRect.height];
      if (this.#framing) this.#framing();
      else this.#set(this.centre, this.scale);
    });
    this.observer.observe(frame);
  }

  destroy() {
    this.observer.disconnect();
    clearTimeout(this.#settling);
    cancelAnimationFrame(this.#gliding);
  }

  /** The point of the sheet under a pointer. @param {Point} client @returns {Point} */
  toSheet(client) {
    return this.under(this.fromMiddle(client));
  }

  /** Pixels from the frame's middle. It lays the page out, so not while drawing. @param {Point} client @returns {Point} */
  fromMiddle([x, y]) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return [x - left - width / 2, y - top - height / 2];
  }

  /** The point of the sheet that is so far from the frame's middle. @param {Point} pixels @returns {Point} */
  under([x, y]) {
    return [this.centre[0] + x / this.scale, this.centre[1] + y / this.scale];
  }

  /** Move the sheet by some pixels. @param {Point} by */
  pan([x, y]) {
    this.#takeOver();
    this.#set([this.centre[0] - x / this.scale, this.centre[1] - y / this.scale], this.scale);
  }

  /** @param {number} factor @param {Point} [client] the pointer, under which the sheet stays put */
  zoom(factor, client) {
    this.#takeOver();
    const [x, y] = client ? this.toSheet(client) : this.centre;
    const scale = this.#allowed(this.scale * factor);
    const kept = this.scale / scale;
    this.#set([x + (this.centre[0] - x) * kept, y + (this.centre[1] - y) * kept], scale);
  }

  /** The sheet has another size. @param {Point} size */
  resize(size) {
    this.size = size;
    if (!this.scale) return;
    this.#set(this.centre, this.scale);
    this.#paint();
  }

  fit() {
    this.#framing = () => this.fit();
    this.#glide([this.size[0] / 2, this.size[1] / 2], 0);
  }

  /** Fill the frame with some points, and unless `close` come no closer than blocks need. @param {Point[]} points */
  frameOn(points, close = false) {
    this.#framing = () => this.frameOn(points, close);
    const scale = this.#allowed(Math.min(close ? CLOSEST : READABLE, this.#scaleFor(points)));
    this.#glide(this.#bounded(mean(bounds(points)), scale, 0), scale);
  }

  /** Bring some points into sight, moving as little as will do. @param {Point[]} points */
  reveal(points) {
    if (!this.scale) return;
    const scale = Math.min(this.scale, this.#scaleFor(points));
    const [low, high] = bounds(points);
    const [x, y] = [0, 1].map((axis) => {
      const half = (this.frameSize[axis] * 0.44) / scale;
      return clamp(this.centre[axis], high[axis] - half, low[axis] + half);
    });
    if (scale === this.scale && x === this.centre[0] && y === this.centre[1]) return;
    this.#framing = null;
    this.#glide([x, y], scale);
  }

  #takeOver() {
    this.#framing = null;
    cancelAnimationFrame(this.#gliding);
  }

  /** @param {Point[]} points */
  #scaleFor(points) {
    const [low, high] = bounds(points);
    return Math.min(
      ...[0, 1].map((axis) => (this.frameSize[axis] * 0.85) / (high[axis] - low[axis] + 2 * STACK_DEPTH)),
    );
  }

  /** @param {number} scale */
  #allowed(scale) {
    const whole = Math.min(...[0, 1].map((axis) => (this.frameSize[axis] - 2 * MARGIN) / this.size[axis]));
    return clamp(scale, Math.min(whole, READABLE * 1.5), CLOSEST);
  }

  /** @param {Point} centre @param {number} scale @param {number} overshoot @returns {Point} */
  #bounded(centre, scale, overshoot) {
    const [x, y] = [0, 1].map((axis) => {
      const hidden = Math.max(0, this.size[axis] / 2 - (this.frameSize[axis] / 2 - MARGIN) / scale);
      const reach = hidden + Math.min(hidden, overshoot / scale);
      return clamp(centre[axis], this.size[axis] / 2 - reach, this.size[axis] / 2 + reach);
    });
    return [x, y];
  }

  /** @param {Point} centre @param {number} wanted */
  #glide(centre, wanted) {
    cancelAnimationFrame(this.#gliding);
    if (!this.frameSize[0]) return;
    const scale = this.#allowed(wanted);
    if (!this.scale || prefersStillness()) {
      this.#set(centre, scale);
      this.#paint();
      return;
    }
    const { centre: from, scale: fromScale } = this;
    const start = performance.now();
    const step = () => {
      const left = (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 2;
      const ease = (/** @type {number} */ a, /** @type {number} */ b) => b + (a - b) * left;
      this.#set([ease(from[0], centre[0]), ease(from[1], centre[1])], ease(fromScale, scale));
      if (left) this.#gliding = requestAnimationFrame(step);
    };
    step();
  }

  /** @param {Point} centre @param {number} wanted */
  #set(centre, wanted) {
    const scale = this.#allowed(wanted);
    if (scale !== this.scale) {
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.#paint(), SETTLE_MS);
    }
    this.centre = this.#bounded(centre, scale, OVERSHOOT);
    this.scale = scale;
    this.#place();
  }

  #paint() {
    this.#paintedScale = this.scale;
    this.sheet.style.width = `${Math.round(this.size[0] * this.scale)}px`;
    this.sheet.style.height = `${Math.round(this.size[1] * this.scale)}px`;
    this.sheet.classList.toggle("far", this.scale < NAMES_FROM);
    this.#place();
  }

  #place() {
    // Whole pixels let the compositor copy the layer without resampling it.
    const [x, y] = [0, 1].map((axis) => Math.round(this.frameSize[axis] / 2 - this.centre[axis] * this.scale));
    this.sheet.style.transform = `translate(${x}px, ${y}px) scale(${this.scale / (this.#paintedScale || this.scale)})`;
  }
}
