// The log: whole sentences, each with its rule. A line lights its place on the map.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { ruleLink } from "../../rules/dialog.js";
import { hasPlace, linesOf } from "./lines.js";

/** @import { LogEntry } from "../../client/types.js" */
/** @import { Line } from "./lines.js" */
/** @import { Pointing } from "./parts.js" */

/** @param {LogEntry[]} entries @param {(() => void) | false} showEarlier @param {Pointing} pointing */
export const logPanel = (entries, showEarlier, pointing) =>
  h(
    "div",
    {},
    showEarlier && h("button", { type: "button", onclick: showEarlier }, t("play.log.earlier")),
    h("ol", {}, ...linesOf(entries).map((line) => drawLine(line, pointing))),
  );

/** @param {Line} line @param {Pointing} pointing */
function drawLine({ entries: [entry], sentence, places }, { show, glance }) {
  const { event, index } = entry;
  const pointing = {
    onclick: () => show(places),
    onmouseenter: () => glance(places),
    onmouseleave: () => glance(null),
  };
  const text = hasPlace(entry)
    ? h("button", { type: "button", class: "place-link", ...pointing }, sentence)
    : h("span", {}, sentence);
  return h("li", { key: index, class: event.side, "data-kind": event.kind }, text, ruleLink(event.rule));
}
