// A sentence over the map: why not, a hint, or a fault.

import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";

export class Notice {
  element = h("div", { class: "game-notice", hidden: true });

  /** @param {() => void} onDismiss */
  constructor(onDismiss) {
    this.onDismiss = onDismiss;
  }

  /** @param {string} sentence @param {HTMLElement[]} buttons */
  say(sentence, ...buttons) {
    const dismiss = h(
      "button",
      { type: "button", class: "dismiss", "aria-label": t("play.dismiss"), onclick: this.onDismiss },
      "×",
    );
    this.element.replaceChildren(h("p", {}, ...withRuleLinks(sentence)), ...buttons, dismiss);
    this.element.hidden = false;
    // A hint may come back after the cover is down.
    if (this.element.isConnected) announce(sentence);
  }

  clear() {
    this.element.replaceChildren();
    this.element.hidden = true;
  }
}
