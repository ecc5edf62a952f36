// Panels that share one place on the screen.

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @typedef {{ label: string, element: HTMLElement }} Tab */

export class Tabs {
  #bar = h("div", { class: "tab-bar", role: "group", "aria-label": t("play.panels") });
  #page = h("div", { class: "tab-page" });
  element = h("div", { class: "tabs" }, this.#bar, this.#page);

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Opens the first. @param {Tab[]} tabs */
  set(tabs) {
    const open = (/** @type {number} */ chosen) => {
      for (const [index, tab] of tabs.entries()) {
        buttons[index].setAttribute("aria-pressed", String(index === chosen));
        tab.element.hidden = index !== chosen;
      }
      this.onChange();
    };
    const buttons = tabs.map(({ label }, index) => h("button", { type: "button", onclick: () => open(index) }, label));
    this.#bar.replaceChildren(...buttons);
    this.#page.replaceChildren(...tabs.map(({ element }) => element));
    open(0);
  }
}
