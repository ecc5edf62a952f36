// At one screen, the cover that hides the board while the players change places.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { clockLabel } from "./labels.js";
import { linesOf } from "./panels/lines.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { LogEntry } from "../client/types.js" */

/** @param {Connection} game @param {number} known how long the log was before the latest action @param {() => void} lift */
export function drawCover({ state, scenario, log }, known, lift) {
  const side = state.handover;
  const news = newsOf(log, known);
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
          { tabindex: 0, "aria-label": t("play.cover.news") },
          news.map((sentence) => h("li", {}, sentence)),
        ),
      h(
        "button",
        {
          type: "button",
          class: "primary",
          "aria-describedby": "cover-title",
          "data-once": true,
          onclick: lift,
        },
        t(`play.cover.lift.${side}`),
      ),
    ),
  );
}

/** Tokens go one at a time, so the latest action may be only the end of what is to be told. */
const BY_THE_TOKEN = ["returned", "artillery-placed", "artillery-committed"];

/** What both may read of the latest action, with tokens that went the same way counted. @param {LogEntry[]} log @param {number} known */
function newsOf(log, known) {
  let start = known;
  while (start > 0 && known < log.length && BY_THE_TOKEN.includes(log[start - 1].event.kind)) start--;
  const lines = linesOf(log.slice(start));
  return lines.flatMap(({ sentence, entries: [{ event }] }, index) => {
    if (!BY_THE_TOKEN.includes(event.kind)) return sentence;
    if (sentence === lines[index - 1]?.sentence) return [];
    const after = lines.findIndex((line, later) => later > index && line.sentence !== sentence);
    const count = (after < 0 ? lines.length : after) - index;
    return count > 1 ? t("play.cover.times", { sentence: sentence.replace(/\.$/, ""), count }) : sentence;
  });
}
