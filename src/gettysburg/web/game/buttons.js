// An offer's buttons.

import { h } from "../lib/dom.js";

/** @import { Places } from "../board/types.js" */
/** @import { Button, Choice } from "./types.js" */

/** @param {Button[]} buttons @param {(choice: Choice) => void} choose @param {(places: Places | null) => void} point */
export function drawButtons(buttons, choose, point) {
  /** @param {Button} button */
  function draw(button) {
    const { label, details = [], tone, places, action, whyNot } = button;
    const pointing = places && {
      onmouseenter: () => point(places),
      onfocus: () => point(places),
      onmouseleave: () => point(null),
    };
    return h(
      "button",
      {
        type: "button",
        class: [tone, details.length && "detailed"].filter(Boolean).join(" "),
        "aria-disabled": whyNot ? "true" : null,
        "data-action": action ?? whyNot,
        // The second half of a double click would land on the next step's button.
        onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || choose(button),
        ...pointing,
      },
      details.length ? h("strong", {}, label) : label,
      ...details.flatMap((detail) => [" ", h("small", {}, detail)]),
    );
  }
  return buttons.flatMap((button) => {
    const { row } = button;
    if (!row) return draw(button);
    const together = buttons.filter((each) => each.row?.key === row.key);
    if (together[0] !== button) return [];
    return h(
      "div",
      { class: "choice-row", role: "group", "aria-label": row.caption },
      h("span", {}, row.caption),
      ...together.map(draw),
    );
  });
}
