// An offer's buttons.

import { h } from "../../lib/dom.js";

/** @import { Button, Handlers } from "../types.js" */

/** @param {Button[]} buttons @param {string | undefined} hinted an action @param {Handlers} handlers */
export function drawButtons(buttons, hinted, { choose, point }) {
  /** @param {Button} button */
  function draw(button) {
    const { label, details = [], tone, places, legs, name, pressed, action, whyNot } = button;
    const pointing = (places || legs) && {
      onmouseenter: () => point(button),
      onfocus: () => point(button),
      onmouseleave: () => point(null),
      onblur: () => point(null),
    };
    return h(
      "button",
      {
        key: label,
        type: "button",
        class: [tone, details.length && "detailed", action && action === hinted && "suggested"]
          .filter(Boolean)
          .join(" "),
        "aria-disabled": whyNot ? "true" : null,
        "data-action": action ?? whyNot,
        "data-name": name,
        "aria-pressed": pressed,
        "data-once": true,
        onclick: () => choose(button),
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
      { key: row.key, class: "choice-row", role: "group", "aria-label": row.caption },
      h("span", {}, row.caption),
      ...together.map(draw),
    );
  });
}
