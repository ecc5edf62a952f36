/** The choice of clocks for a game by link. */

import { h } from "../../lib/dom.js";
import { onlyIf, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";

/** @import { Offer } from "../../client/types.js" */
/** @import { TimeControl } from "../../online/time.js" */

/**
 * @param {Offer} offer
 * @param {string | null} [kind]
 */
export function clockChoice({ clock_limits: most }, kind) {
  const kinds = ["none", "days", "minutes"].map((value) => ({
    value,
    label: t(`clock.kind.${value}`),
    note: t(`clock.kind.${value}.note`),
  }));
  /** @type {(name: keyof typeof most, value: number, min: number) => HTMLElement} */
  const number = (name, value, min) =>
    h(
      "label",
      { class: "lobby-amount" },
      h("input", { type: "number", name, value, min, max: most[name], required: true }),
      t(`clock.field.${name}`),
    );
  return [
    radios(t("clock.title"), "clock", kinds, kind),
    onlyIf(kind === "days", number("days", 3, 1)),
    onlyIf(kind === "minutes", number("minutes", 45, 1), number("increment", 60, 0)),
  ];
}

/**
 * @param {FormData} answers
 * @returns {TimeControl | null}
 */
export function chosenClock(answers) {
  const number = (/** @type {string} */ name) => Number(answers.get(name));
  if (answers.has("days")) return { days: number("days") };
  return answers.has("minutes") ? { minutes: number("minutes"), increment: number("increment") } : null;
}
