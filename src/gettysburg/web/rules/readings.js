/** Where games differ in their rules: the readings, and the revision. */

import { LATEST_REVISION, OUR_RULES } from "../client/constants.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Reading, Rule, View } from "../client/types.js" */
/** By name, the reading that is followed. @typedef {View["readings"]} Readings */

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

/** Each way to read a rule. @param {Reading} reading */
export function readingValues({ name, choices, defaults }) {
  const played = followed && String(followed.readings[name] ?? defaults[followed.revision - 1]);
  const items = choices.map((choice, index) => {
    const own = played === choice;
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
export function revisionNote({ changes }) {
  const revision = followed?.revision ?? LATEST_REVISION;
  const change = changes.find(({ until, of_reading }) => revision <= until && !of_reading);
  return change && h("p", { class: "notice" }, h("strong", {}, t("revision.here", { revision })), " ", change.text);
}

/** @param {number} revision */
export function revisionLink(revision) {
  const link = h("a", { href: "#/rules/revision", target: "_blank" }, t("revision.notice", { revision }));
  return revision < LATEST_REVISION && link;
}

/** A line for each way in which a game's rules differ from ours. @param {Readings} readings @param {object} numbers */
export function differences(readings, numbers) {
  /** @type {Record<string, unknown>} */
  const ours = OUR_RULES;
  const listed = (/** @type {unknown} */ value) => [value].flat().join(", ");
  const changed = (/** @type {object} */ values) =>
    Object.entries(values).filter(([name, value]) => listed(value) !== listed(ours[name]));
  return [
    ...changed(readings).map(([name, choice]) => t(`reading.${name}.${choice}.text`)),
    ...changed(numbers).map(([name, value]) =>
      t("readings.number", { label: t(`number.${name}`), value: listed(value), ours: listed(ours[name]) }),
    ),
  ];
}

/** Folded away, and nothing if the game follows our rules. @param {Readings} readings @param {object} numbers */
export function readingList(readings, numbers) {
  const items = differences(readings, numbers).map((line) => h("li", {}, line));
  const summary = h("summary", {}, t("readings.differences", { count: items.length }));
  return items.length > 0 && h("details", {}, summary, h("ul", {}, items));
}
