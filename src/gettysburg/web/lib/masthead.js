/** The slim header: navigation, the language switch, and room for a screen's own tools. */

import { reporting } from "./announce.js";
import { fill, h } from "./dom.js";
import { LANGUAGES, language, t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

const NAME = "Gettysburg";

const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));
const tools = h("div", { class: "masthead-tools" });

/**
 * @param {string} current The screen that is shown.
 * @param {(code: string) => Promise<void>} switchLanguage
 */
export function drawMasthead(current, switchLanguage) {
  const links = [
    ["", t("shell.nav.play")],
    ["learn", t("shell.nav.learn")],
    ["rules", t("shell.nav.rules")],
    ["table", t("shell.nav.table")],
  ].map(([name, label]) => h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, label));
  const switches = [...LANGUAGES]
    .filter(([code]) => code !== language())
    .map(([code, name]) => h("button", { type: "button", lang: code, onclick: reporting(() => choose(code)) }, name));
  setTools();
  fill(
    masthead,
    h("a", { class: "masthead-name", href: "#/" }, h("img", { src: "icon.svg", alt: "" }), h("span", {}, NAME)),
    tools,
    h("button", { type: "button", class: "masthead-menu", popovertarget: "menu", "aria-label": t("shell.menu") }, "☰"),
    h("nav", { id: "menu", popover: true, "aria-label": t("shell.menu") }, links, switches),
  );

  /** @param {string} code */
  async function choose(code) {
    await switchLanguage(code);
    masthead.querySelector("a")?.focus();
  }
}

/**
 * Puts a screen's own controls in the header, until the next screen is shown.
 * @param {Child[]} controls
 */
export function setTools(...controls) {
  fill(tools, ...controls);
}

/** @param {string} title What the tab says before the game's name; may be empty. */
export function setTitle(title) {
  document.title = title ? `${title} · ${NAME}` : NAME;
}
