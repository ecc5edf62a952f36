/** Where games differ in their rules: the two readings of a line of the aid, and the revision. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Reading, Rule, View } from "../client/types.js" */
/** By name, the reading that is followed. @typedef {Record<string, string>} Readings */

/** @type {Pick<View, "readings" | "revision"> | null} */
let followed = null;

/**
 * Has the rules mark what holds in this game.
 * @param {View} view
 * @returns {() => void} Stops it.
 */
export function follow({ readings, revision }) {
  const game = { readings, revision };
  followed = game;
  return () => {
    if (followed === game) followed = null;
  };
}

/** Both readings of a rule. @param {Reading} reading */
export function bothReadings({ name, choices }) {
  const items = choices.map((choice, index) => {
    const own = followed?.readings[name] === choice;
    const marks = [index === 0 && t("readings.default"), own && t("readings.followed")].filter(Boolean).join(", ");
    return h(
      "li",
      { "aria-current": own ? "true" : null },
      h("strong", {}, t(`reading.${name}.${choice}`)),
      marks && ` (${marks})`,
      ": ",
      t(`reading.${name}.${choice}.text`),
    );
  });
  return h("ul", { class: "rules-readings" }, items);
}

/** How a rule differs in the game that is being played, if it does. @param {Rule} rule */
export function revisionNote({ revision_1 }) {
  if (followed?.revision !== 1 || !revision_1) return null;
  return h("p", { class: "notice" }, h("strong", {}, t("revision.here")), " ", revision_1);
}

/** @param {number} revision */
export function revisionLink(revision) {
  return revision === 1 && h("a", { href: "#/rules/revision", target: "_blank" }, t("revision.notice"));
}

/** A game's readings, folded away. @param {Readings} readings */
export function readingList(readings) {
  const items = Object.entries(readings).map(([name, choice]) => h("li", {}, t(`reading.${name}.${choice}.text`)));
  return h("details", {}, h("summary", {}, t("readings.title")), h("ul", {}, items));
}
