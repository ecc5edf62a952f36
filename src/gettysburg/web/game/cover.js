// At one screen, the cover that hides the board while the players change places.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clockLabel } from "./labels.js";

/** @import { Connection } from "../lib/connection.js" */
/** @import { LogEntry } from "../lib/types.js" */

const LINES = 6;

/** @param {Connection} game @param {LogEntry[]} news what both may read, of the latest action @param {() => void} lift */
export function drawCover({ state, scenario }, news, lift) {
  const side = state.handover;
  return h(
    "div",
    { class: `game-cover ${side}` },
    h(
      "section",
      { class: "card stack" },
      h("p", { class: "muted" }, clockLabel(state.view, scenario.names)),
      h("h2", { id: "cover-title" }, t(`play.cover.title.${side}`)),
      h("p", {}, t(`play.cover.message.${side}`)),
      news.length > 0 &&
        h(
          "ul",
          {},
          news.slice(-LINES).map(({ sentence }) => h("li", {}, sentence)),
        ),
      h(
        "button",
        {
          type: "button",
          class: "primary",
          "aria-describedby": "cover-title",
          // A double click that ended the phase must not lift the cover too.
          onclick: (/** @type {MouseEvent} */ event) => event.detail > 1 || lift(),
        },
        t(`play.cover.lift.${side}`),
      ),
    ),
  );
}
