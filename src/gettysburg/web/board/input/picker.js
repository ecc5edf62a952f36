import { h, render, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isEcho } from "../../lib/repeated-input.js";
import { drawCursor, drawLight, paintFacings } from "../layers/lights.js";
import { distanceToStand, isPlaced } from "../layers/stacks.js";
import { clientOf } from "./gestures.js";
import { pointOf, spotAt, spotOf, targetsNear } from "./spots.js";

/** @import { Camera } from "./camera.js" */
/** @import { Names } from "../names.js" */
/** @import { Point } from "../plane.js" */
/** @import { Drag, Handlers, How, Scene, Spot, Target } from "../types.js" */

/** In pixels: how far a mouse and a finger may miss by, and how near a rival makes a tap doubtful. */
const MOUSE_SLACK = 6;
const FINGER_SLACK = 22;
const DOUBT = 8;
const CAPTION_ROOM = 200;
/** More lights than this are dimmed. */
const MANY = 200;

/** The lit targets, what is pointed at, and the confirmation that makes a finger safe. */
export class Picker {
  /** @type {Spot | null} */
  spot = null;
  lights = svg("g", { class: "lights" });
  cursor = svg("g", {});
  caption = h("div", { class: "board-caption", hidden: true });
  /** What a tap that awaits confirmation may have meant. The first is on offer. @type {Target[]} */
  #choices = [];
  /** In pixels from the frame's middle. @type {Point | null} */
  #mouse = null;
  /** @type {Map<EventTarget, Target>} */
  #targetOf = new Map();
  /** The latest click picked something, so its echo must not. */
  #answered = false;

  /** @param {Scene} scene @param {Camera} camera @param {Names} names @param {Handlers} handlers */
  constructor(scene, camera, names, handlers) {
    this.scene = scene;
    this.camera = camera;
    this.names = names;
    this.handlers = handlers;
  }

  /** Draw the lights again, after the targets or the blocks have changed. */
  refresh() {
    const { scene } = this;
    const lit = scene.targets.map((target) => drawLight(scene, target, this.names.target(spotOf(scene, target))));
    this.#targetOf = new Map(lit.map((element, index) => [element, scene.targets[index]]));
    this.lights.classList.toggle("many", lit.length > MANY);
    this.lights.replaceChildren(paintFacings(scene), ...lit);
    this.#followMouse();
  }

  /** @param {Point | null} client */
  hover(client) {
    this.#mouse = client && this.camera.fromMiddle(client);
    this.#followMouse();
  }

  /** @param {MouseEvent} event @param {boolean} byFinger */
  click(event, byFinger) {
    if (this.#answered && isEcho(event)) return;
    // A screen reader presses an element, and has no pointer.
    const pressed =
      event.detail === 0 &&
      event
        .composedPath()
        .map((element) => this.#targetOf.get(element))
        .find(Boolean);
    const point = this.camera.toSheet(clientOf(event));
    const spot = pressed ? spotOf(this.scene, pressed) : this.#spotAt(point, byFinger ? FINGER_SLACK : MOUSE_SLACK);
    if (byFinger) this.#mouse = null;
    const confirmed = pressed || !byFinger || spot?.target === this.#choices[0];
    this.point(spot, confirmed || !spot?.target ? [] : this.#doubts(spot.target, point));
    this.#answered = !this.#choices.length;
    if (this.#answered) this.pick({ adding: event.shiftKey });
  }

  /** @param {MouseEvent} event */
  rightClick(event) {
    const block = this.#spotAt(this.camera.toSheet(clientOf(event)), MOUSE_SLACK)?.block;
    if (block?.id && isPlaced(block) && this.handlers.onTurn?.(block.position)) event.preventDefault();
  }

  /** @param {Point} client @param {boolean} adding @returns {Drag | null} */
  grab(client, adding) {
    const spot = this.#spotAt(this.camera.toSheet(client), MOUSE_SLACK);
    const onBlock = this.scene.stands.some((stand) => distanceToStand(this.camera.toSheet(client), stand) <= 0);
    if (!spot?.target?.drags || !onBlock) return null;
    // A block of a group is picked already.
    const lifting = spot.target.tone !== "chosen" && this.handlers.onPick?.(spot, { adding, grabbed: true });
    return { move: (to) => this.hover(to), end: (at) => at && this.#drop(this.camera.toSheet(at), lifting) };
  }

  /** @param {Point} point @param {unknown} lifting what came of picking the thing that was dragged */
  async #drop(point, lifting) {
    await lifting;
    const spot = this.#spotAt(point, MOUSE_SLACK);
    if (spot) this.handlers.onPick?.(spot, { dropped: true });
  }

  /** @param {Spot | null} spot @param {Target[]} [choices] */
  point(spot, choices = []) {
    const changed = !sameSpot(spot, this.spot);
    if (!changed && !choices.length && !this.#choices.length) return;
    this.spot = spot;
    this.#choices = choices;
    this.cursor.replaceChildren(...(spot ? drawCursor(this.scene, spot, this.names) : []));
    this.camera.frame.classList.toggle("can-pick", Boolean(spot?.target));
    this.#writeCaption();
    if (changed) this.handlers.onPoint?.(spot);
  }

  /** @param {How} how */
  pick(how = {}) {
    this.point(this.spot);
    if (this.spot) this.handlers.onPick?.(this.spot, how);
  }

  #followMouse() {
    this.point(this.#mouse && this.#spotAt(this.camera.under(this.#mouse), MOUSE_SLACK));
  }

  /** @param {Point} point @param {number} pixels */
  #spotAt(point, pixels) {
    return spotAt(this.scene, point, pixels / this.camera.scale);
  }

  /**
   * All that a tap may have meant, or nothing if it was plain. A facing never is.
   * @param {Target} target
   * @param {Point} point
   */
  #doubts(target, point) {
    const { scene } = this;
    const rivals = new Set([
      target,
      ...scene.targets.filter(
        (each) => each.kind === "facing" && target.kind === "facing" && each.position === target.position,
      ),
      ...targetsNear(scene, point, DOUBT / this.camera.scale),
    ]);
    return rivals.size > 1 || target.kind === "facing" || target.confirms ? [...rivals] : [];
  }

  #writeCaption() {
    const { spot, caption } = this;
    caption.hidden = !spot;
    if (!spot) return;
    const [offered, next, ...rest] = this.#choices;
    const [title, ...facts] = this.names.describe(spot);
    caption.classList.toggle("asking", Boolean(offered));
    // It gets out of the way of a spot near the bottom.
    const below = (pointOf(this.scene.geometry, spot)[1] - this.camera.centre[1]) * this.camera.scale;
    caption.classList.toggle("above", below > Math.max(0, this.camera.frameSize[1] / 2 - CAPTION_ROOM));
    const other = () => this.point(spotOf(this.scene, next), [next, ...rest, offered]);
    const turns = offered?.kind === "facing" && next?.kind === "facing" && next.position === offered.position;
    render(caption, () => [
      h("strong", {}, title),
      facts.map((fact) => h("span", {}, fact)),
      offered &&
        h(
          "div",
          { class: "board-choices" },
          next &&
            h("button", { type: "button", onclick: other }, turns ? t("board.face-about") : t("board.other-choice")),
          h("button", { type: "button", class: "primary", onclick: () => this.pick() }, t("board.confirm")),
        ),
    ]);
  }
}

/** @param {Spot | null} a @param {Spot | null} b */
function sameSpot(a, b) {
  if (!a || !b) return a === b;
  return /** @type {const} */ (["target", "block", "position", "front", "area"]).every((key) => a[key] === b[key]);
}
