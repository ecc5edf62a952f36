// A message: why not, a hint, or a fault.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";

/** @import { Notice } from "../types.js" */

/** @param {Notice} notice @param {() => void} dismiss */
export function drawNotice({ sentence, advice }, dismiss) {
  const buttons = advice?.buttons?.map(({ label, onclick }) => h("button", { type: "button", onclick }, label));
  return h(
    "div",
    { class: "game-notice" },
    h("p", {}, withRuleLinks(sentence)),
    buttons && h("div", { class: "hint-buttons" }, buttons),
    h("button", { type: "button", class: "dismiss", "aria-label": t("play.dismiss"), onclick: dismiss }, "×"),
  );
}
