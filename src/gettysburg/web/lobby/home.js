/** The home page: the way in for a newcomer, and the way back for everyone else. */

import { get } from "../client/api.js";
import { backend } from "../client/backend.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { solvedCount } from "../puzzles/progress.js";
import { hasGames } from "./my-games/list.js";
import { myGames } from "./my-games/section.js";
import { record } from "./record.js";
import { KINDS } from "./setup/choices.js";
import { openSaveButton } from "./setup/open-save.js";
import { vignette } from "./vignette.js";

/** @import { Offer } from "../client/types.js" */

/** @param {HTMLElement} root */
export async function mount(root) {
  const styles = ["lobby.css", "short-games.css"].map((sheet) => useStyles(new URL(sheet, import.meta.url)));
  /** @type {[Offer, unknown]} */
  const [offer] = await Promise.all([get("api/offer"), Promise.all(styles)]);
  if (!root.isConnected) return;
  const leaving = new AbortController();
  const [games, results] = [myGames(leaving.signal), record(offer)];
  root.append(hero());
  // What lies under My games waits for it, so that nothing moves under a finger. On the static site the list needs
  // Python, which a newcomer should not wait for.
  const clubs =
    offer.mode === "serve" &&
    import("../club/home.js").then(
      (each) => each.clubSections(leaving.signal),
      () => null,
    );
  const ready = backend.listen && !hasGames() ? Promise.resolve() : Promise.all([games.filled, results.filled]);
  ready.finally(async () => {
    const { front, others } = (await clubs) || {};
    const sections = [games.element, front, waysToPlay(offer), others, shortGames(offer), results.element, about()];
    root.append(h("div", { class: "page lobby" }, sections));
  });
  return () => leaving.abort();
}

function hero() {
  return h(
    "div",
    { class: "lobby-hero" },
    vignette(),
    h(
      "div",
      { class: "lobby-cartouche" },
      h("p", { class: "lobby-date" }, t("lobby.date")),
      h("h1", {}, "Gettysburg"),
      h("p", { class: "lobby-byline" }, t("lobby.byline")),
      h("p", {}, t("lobby.pitch")),
      h(
        "ol",
        { class: "lobby-steps" },
        step("#/learn", t("lobby.learn"), t("lobby.learn.note")),
        step("#/new/computer/first-day", t("lobby.first-game"), t("lobby.first-game.note")),
      ),
    ),
  );
}

/**
 * @param {string} href
 * @param {string} label
 * @param {string} note
 */
function step(href, label, note) {
  return h("li", {}, h("a", { class: "button", href }, h("span", {}, h("strong", {}, label), h("small", {}, note))));
}

/** @param {Offer} offer */
function waysToPlay(offer) {
  const ways = KINDS.map((kind) => {
    const title = h("strong", {}, t(`lobby.kind.${kind}`));
    return offer.kinds.includes(kind)
      ? h("a", { class: "card", href: `#/new/${kind}` }, title, t(`lobby.kind.${kind}.note`))
      : h("div", { class: "card" }, title, t("lobby.needs-serve"), h("code", {}, "gettysburg serve"));
  });
  return h(
    "section",
    {},
    h("div", { class: "lobby-heading" }, h("h2", {}, t("lobby.new-game")), openSaveButton(offer)),
    h("div", { class: "lobby-ways" }, ways),
  );
}

/** @param {Offer} offer */
function shortGames(offer) {
  const way = (/** @type {string} */ href, /** @type {string} */ title, /** @type {string} */ note) =>
    h("a", { class: "card", href }, h("strong", {}, title), note);
  const solved = t("puzzle.progress", { count: Math.min(solvedCount(), offer.puzzles), total: offer.puzzles });
  return h(
    "section",
    {},
    h("div", { class: "lobby-heading" }, h("h2", {}, t("short.title"))),
    h(
      "div",
      { class: "lobby-ways" },
      way("#/set-pieces", t("short.set-pieces"), t("short.set-pieces.note")),
      way("#/puzzles", t("puzzle.title"), t("short.puzzles.note", { solved })),
      way("#/history", t("history.title"), t("history.note")),
    ),
  );
}

function about() {
  return h(
    "section",
    { class: "lobby-about" },
    h("div", { class: "lobby-heading" }, h("h2", {}, t("lobby.about"))),
    h("p", {}, t("lobby.about.designer")),
    h("p", {}, t("lobby.about.ours"), " ", h("a", { href: "#/rules" }, t("lobby.about.rules"))),
    h(
      "p",
      {},
      t("lobby.about.owners"),
      " ",
      h("a", { href: "#/table" }, t("lobby.about.table")),
      " ",
      h("a", { href: "#/editor" }, t("editor.about-owners")),
    ),
    h("p", {}, t("lobby.about.italian")),
  );
}
