// What the panels share.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { Places } from "../../board/types.js" */

/** @typedef {(places: Places) => void} ShowPlaces rings some places and brings them into sight */
/** @typedef {{ show: ShowPlaces, glance(places: Places | null): void }} Pointing */

/** @param {string} title @param {...(Node | string | null | false)} children */
export const section = (title, ...children) => h("section", { class: "game-section" }, h("h2", {}, title), ...children);

/** A side's name beside a mark shaped like its blocks. @param {string} side */
export const sideName = (side) => h("span", { class: `side-name ${side}` }, t(`side.${side}`));

/** Text that shows its place on the map when clicked. @param {string} text @param {Places} places @param {ShowPlaces} show */
export const placeButton = (text, places, show) =>
  h("button", { type: "button", class: "place-link", onclick: () => show(places) }, text);

/** The steps of a procedure, with the present one marked. @param {string} label @param {string[]} steps @param {number} current */
export const stepper = (label, steps, current) =>
  h(
    "ol",
    { class: "stepper", "aria-label": label },
    ...steps.map((step, index) =>
      h("li", { class: index < current ? "past" : "", "aria-current": index === current ? "step" : null }, step),
    ),
  );
