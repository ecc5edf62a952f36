/** The slim header: navigation, the language switch, and room for a screen's own tools. */

import { holdsClubSecrets } from "../client/keyring.js";
import { reporting } from "./announce.js";
import { fill, h, render } from "./dom.js";
import { LANGUAGES, language, t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

const NAME = "Gettysburg";
const ICON = new URL("../icon.svg", import.meta.url).href;
const TURN_ICON = new URL("../icon-turn.svg", import.meta.url).href;

const masthead = /** @type {HTMLElement} */ (document.getElementById("masthead"));
const tools = h("div", { class: "masthead-tools" });
const reminder = h("div", { class: "masthead-reminder" });
const opener = h("button", { type: "button", class: "masthead-menu", "aria-controls": "menu" }, "☰");
const isOpen = () => opener.ariaExpanded === "true";
/** A game that is on the screen waits for the player. */
let waitsHere = false;

addEventListener("click", ({ target }) => {
  opener.ariaExpanded = String(target === opener && !isOpen());
});
addEventListener(
  "keydown",
  (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    event.stopPropagation();
    opener.ariaExpanded = "false";
    opener.focus();
  },
  { capture: true },
);

/**
 * @param {string} current The screen that is shown.
 * @param {(code: string) => Promise<void>} switchLanguage
 */
export function drawMasthead(current, switchLanguage) {
  const links = [
    ["", t("shell.nav.play")],
    ...(holdsClubSecrets() ? [["club", t("club.title")]] : []),
    ["learn", t("shell.nav.learn")],
    ["rules", t("shell.nav.rules")],
    ["table", t("shell.nav.table")],
    ["editor", t("editor.nav")],
  ].map(([name, label]) => h("a", { href: `#/${name}`, "aria-current": name === current ? "page" : null }, label));
  const switches = [...LANGUAGES]
    .filter(([code]) => code !== language())
    .map(([code, name]) => h("button", { type: "button", lang: code, onclick: reporting(() => choose(code)) }, name));
  setTools(() => null);
  setReminder(() => null);
  opener.ariaLabel = t("shell.menu");
  opener.ariaExpanded = "false";
  fill(
    masthead,
    h("a", { class: "masthead-name", href: "#/" }, h("img", { src: ICON, alt: "" }), h("span", {}, NAME)),
    reminder,
    tools,
    opener,
    h("nav", { id: "menu", "aria-label": t("shell.menu") }, links, switches),
  );

  /** @param {string} code */
  async function choose(code) {
    await switchLanguage(code);
    masthead.querySelector("a")?.focus();
  }
}

/**
 * Puts a screen's own controls in the header, until the next screen is shown.
 * @param {() => Child} view
 */
export function setTools(view) {
  render(tools, view);
}

/**
 * Shows that a game which is not on the screen waits for the player, or else nothing.
 * @param {() => Child} view
 */
export function setReminder(view) {
  render(reminder, view);
  drawIcon();
}

/**
 * @param {string} title What the tab says before the game's name; may be empty.
 * @param {boolean} waiting A game waits for the player, which the tab's icon shows.
 */
export function setTitle(title, waiting = false) {
  waitsHere = waiting;
  drawIcon();
  document.title = title ? `${title} · ${NAME}` : NAME;
}

function drawIcon() {
  const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  const href = waitsHere || reminder.hasChildNodes() ? TURN_ICON : ICON;
  if (link.href !== href) link.href = href;
}
