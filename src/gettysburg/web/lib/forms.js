/** Parts of forms. */

import { ApiError, messageOf } from "../client/api.js";
import { fill, h, useStyles } from "./dom.js";
import { t } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ value: string, label: string, note?: string }} Choice */

await useStyles(new URL("forms.css", import.meta.url));

const STORED_NAME = "gettysburg.name";

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {Choice} choice
 * @param {boolean} checked
 */
export function choiceCard(type, name, { value, label, note }, checked) {
  return h(
    "label",
    { class: "form-choice" },
    h("input", { type, name, value, checked }),
    h("span", {}, h("strong", {}, label), note && h("small", {}, note)),
  );
}

/**
 * @param {string} legend
 * @param {Child[]} cards
 */
export function choiceGroup(legend, ...cards) {
  return h("fieldset", { class: "form-group" }, h("legend", {}, legend), h("div", { class: "form-choices" }, ...cards));
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string} [chosen] The first choice stands in for one that is not on offer.
 */
export function radios(legend, name, choices, chosen) {
  const checked = choices.find(({ value }) => value === chosen) ?? choices[0];
  return choiceGroup(legend, ...choices.map((choice) => choiceCard("radio", name, choice, choice === checked)));
}

/**
 * Shows a question only after some answers to an earlier one. While it is hidden it sends no answer.
 * @param {HTMLElement} earlier
 * @param {HTMLFieldSetElement} question
 * @param {string[]} answers
 */
export function showFor(earlier, question, answers) {
  const update = () => {
    const chosen = earlier.querySelector(":checked")?.getAttribute("value") ?? "";
    question.hidden = question.disabled = !answers.includes(chosen);
  };
  earlier.addEventListener("change", update);
  update();
}

/**
 * The player's name, which is remembered for his next game.
 * @param {number} maxlength
 */
export function nameField(maxlength) {
  const input = h("input", {
    name: "name",
    maxlength,
    autocomplete: "nickname",
    value: recall(STORED_NAME),
  });
  input.addEventListener("input", () => remember(STORED_NAME, input.value));
  return h("label", { class: "form-field" }, h("strong", {}, t("shell.name")), input);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) onFile(file);
  });
  return h("span", {}, h("button", { type: "button", onclick: () => input.click() }, label), input);
}

/** A place in a form for what went wrong. */
export class Trouble {
  element = h("div", { class: "problem form-trouble", role: "alert", hidden: true });
  #busy = false;

  /**
   * Does the work and shows its failure. It ignores a second call while the first is under way.
   * @param {() => Promise<unknown>} work
   */
  async attempt(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.element.hidden = true;
    try {
      await work();
    } catch (error) {
      const details = error instanceof ApiError ? error.details.map((detail) => h("li", {}, detail)) : [];
      fill(this.element, messageOf(error), details.length > 0 && h("ul", { lang: "en" }, details));
      this.element.hidden = false;
      this.element.scrollIntoView({ block: "nearest" });
    } finally {
      this.#busy = false;
    }
  }
}

/**
 * A form that ends in its failure, if any, and its button.
 * @param {Child[]} fields
 * @param {string} label
 * @param {(answers: FormData) => Promise<unknown>} submit
 */
export function form(fields, label, submit) {
  const trouble = new Trouble();
  const button = h("div", { class: "row form-submit" }, h("button", { class: "primary" }, label));
  const element = h("form", { class: "stack form" }, ...fields, trouble.element, button);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    trouble.attempt(() => submit(new FormData(element)));
  });
  return element;
}
