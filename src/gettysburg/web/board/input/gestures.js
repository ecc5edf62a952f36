import { distance, mean, vector } from "../plane.js";

/** @import { Camera } from "./camera.js" */
/** @import { Point } from "../plane.js" */
/** @import { Drag } from "../types.js" */

/** Pixels that a press may wander and still be a click. */
const SLOP = 7;

/**
 * @typedef {object} Listeners
 * @property {(client: Point | null) => void} hover
 * @property {(event: MouseEvent, byFinger: boolean) => void} click
 * @property {(event: MouseEvent) => void} rightClick
 * @property {(client: Point, shift: boolean) => Drag | null} grab A mouse begins a drag here. Null pans the map.
 */

/**
 * Drags, pinches and the wheel move the camera. What is left is hovering, clicking and carrying a block.
 * @param {Camera} camera
 * @param {Listeners} on
 */
export function listenForGestures(camera, on) {
  const { frame } = camera;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragged = false;
  let byFinger = false;
  /** @type {Drag | null} */
  let carrying = null;

  frame.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, clientOf(event));
    dragged = pressed.size > 1;
    carrying?.end(null);
    carrying = null;
    byFinger = event.pointerType === "touch";
  });

  frame.addEventListener("pointermove", (event) => {
    if (!event.buttons) pressed.delete(event.pointerId);
    const last = pressed.get(event.pointerId);
    if (!last) {
      if (event.pointerType !== "touch") on.hover(clientOf(event));
      return;
    }
    if (!dragged && distance(last, clientOf(event)) < SLOP) return;
    if (!dragged) carrying = byFinger ? null : on.grab(last, event.shiftKey);
    dragged = true;
    frame.setPointerCapture(event.pointerId);
    if (carrying) return carrying.move(clientOf(event));
    const before = [...pressed.values()];
    const after = [...pressed.set(event.pointerId, clientOf(event)).values()];
    camera.pan(vector(mean(before), mean(after)));
    if (after.length === 2)
      camera.zoom(distance(after[0], after[1]) / (distance(before[0], before[1]) || 1), mean(after));
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    frame.addEventListener(type, (event) => {
      pressed.delete(event.pointerId);
      const under = document.elementFromPoint(...clientOf(event));
      carrying?.end(type === "pointerup" && frame.contains(under) ? clientOf(event) : null);
      carrying = null;
    });
  }

  frame.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") on.hover(null);
  });

  frame.addEventListener("click", (event) => {
    if (!dragged || event.detail === 0) on.click(event, byFinger);
  });

  // A long touch and the menu key also ask for the menu, with no button.
  frame.addEventListener("contextmenu", (event) => event.button === 2 && on.rightClick(event));

  frame.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl down.
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.002)), clientOf(event));
    },
    { passive: false },
  );
}

/** @type {(event: MouseEvent) => Point} */
export const clientOf = (event) => [event.clientX, event.clientY];
