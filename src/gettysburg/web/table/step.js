/** One step of the turn: its reminders, what it asks, and its calculator. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { calculator } from "./calculator.js";
import { editor, stepper } from "./controls.js";
import { reminders, stepName, verdictOf, words, workingOf } from "./lines.js";

/** @import { Entries, TableAnswer, TableScreen, TableStep, Values } from "./types.js" */

/**
 * @param {TableScreen} screen
 * @param {Entries} entries What the players have entered at this step. It is changed in place, and then `keep` is called.
 * @param {() => void} keep
 * @param {(answer: TableAnswer) => void} answer
 * @returns {{ card: HTMLElement, sums: HTMLElement[], next: HTMLElement | null }}
 *   `next` is the button of a step with only one way on, which belongs under the thumb.
 */
export function stepView({ step, presets }, entries, keep, answer) {
  const counts = step.counts.map(({ value }, index) => entries.counts?.[index] ?? value);
  const onEdit = () => {
    entries.counts = counts;
    keep();
  };
  const steppers = () => step.counts.map(({ label, most }, index) => stepper(words(label), counts, index, 0, most));
  const buttons = step.choices.map((choice) => choiceButton(choice, () => answer({ choice: choice.value, counts })));
  const next = buttons.length === 1 ? buttons[0] : null;
  next?.classList.add("primary");
  const card = h(
    "section",
    { class: `card table-step table-${step.side ?? "both"}` },
    h("p", { class: "table-kicker" }, step.side && h("strong", {}, t(`side.${step.side}`)), progress(step)),
    h("h2", { tabindex: -1 }, stepName(step.name)),
    step.working && h("p", { class: "table-verdict" }, verdictOf(step.working)),
    reminders(step.lines),
    counts.length > 0 && editor(steppers, onEdit),
    buttons.length > 1 && h("div", { class: `table-choices table-choices-${step.name}` }, buttons),
    step.working && workingOf(step.working),
  );
  const sums = Object.entries(step.sums).map(([name, preset]) => {
    const onEdit = (/** @type {Values} */ values) => {
      entries.sums = { ...entries.sums, [name]: values };
      keep();
    };
    return calculator(name, "h3", { preset, readings: presets[name], entered: entries.sums?.[name], onEdit });
  });
  return { card, sums, next };
}

/** @param {TableStep} step */
function progress({ name, trail }) {
  if (trail.length === 0) return null;
  const place = { number: trail.indexOf(name) + 1, total: trail.length };
  return h("span", {}, trail.includes("combat") ? t("table.attack-progress", place) : t("table.progress", place));
}

/**
 * A barred choice can still be reached and read, for the reason that it gives.
 * @param {TableStep["choices"][number]} choice
 * @param {() => void} choose
 */
function choiceButton({ label, note, barred }, choose) {
  return h(
    "button",
    { type: "button", "aria-disabled": barred, onclick: barred ? null : choose },
    words(label),
    note && h("small", {}, words(note), note.ruling && h("i", {}, t("table.ruling", { rule: note.rule }))),
  );
}
