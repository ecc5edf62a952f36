/** The form's questions on how to read the aid, for a new game and for the table assistant. */

import { h } from "../lib/dom.js";
import { radios } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @import { Reading } from "../client/types.js" */
/** @import { Readings } from "./readings.js" */

const FIELD = "reading.";

/** @param {Reading[]} offered @param {Readings} chosen */
export function readingChoices(offered, chosen) {
  const groups = offered.map(({ name, rule, choices }) => {
    const cards = choices.map((value) => ({
      value,
      label: t(`reading.${name}.${value}`),
      note: t(`reading.${name}.${value}.text`),
    }));
    return radios(`${t(`reading.${name}`)} (${rule})`, FIELD + name, cards, String(chosen[name]));
  });
  return [h("p", { class: "muted" }, t("readings.explain")), ...groups];
}

/** @param {Iterable<[string, unknown]>} answers @returns {Readings} */
export function chosenReadings(answers) {
  const given = [...answers].filter(([field]) => field.startsWith(FIELD));
  return Object.fromEntries(given.map(([field, value]) => [field.slice(FIELD.length), String(value)]));
}
