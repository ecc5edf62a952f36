/** Parts of forms. */

import { ApiError, messageOf } from "../client/api.js";
import { h, render, useStyles } from "./dom.js";
import { t } from "./i18n.js";
import { recall, remember } from "./storage.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{ value: string, label: string, note?: string, key?: string }} Choice `key` is for one whose value may change. */
/** @typedef {Record<string, string | null | undefined>} Chosen The latest answer to each question, by its name. */

await useStyles(new URL("forms.css", import.meta.url));

const STORED_NAME = "gettysburg.name";

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {Choice} choice
 * @param {boolean} checked
 */
export function choiceCard(type, name, { value, label, note, key = value }, checked) {
  return h(
    "label",
    { class: "form-choice", key: `${name} ${key}` },
    h("input", { type, name, value, checked, required: type === "radio" }),
    h("span", {}, h("strong", {}, label), note && h("small", {}, note)),
  );
}

/**
 * @param {string} legend
 * @param {Child} cards
 * @param {Child[]} below
 */
export function choiceGroup(legend, cards, ...below) {
  const choices = h("div", { class: "form-choices" }, cards);
  return h("fieldset", { class: "form-group" }, h("legend", {}, legend), choices, below);
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string | null} [chosen] The first choice stands in for one that is not on offer. Null leaves none chosen.
 * @param {Child[]} below
 */
export function radios(legend, name, choices, chosen, ...below) {
  const checked = chosen !== null && (choices.find(({ value }) => value === chosen) ?? choices[0]);
  const cards = choices.map((choice) => choiceCard("radio", name, choice, choice === checked));
  return choiceGroup(legend, cards, below);
}

/**
 * Questions that do not always apply. While they are hidden they keep their answers, and send none.
 * @param {boolean} applies
 * @param {Child[]} questions
 */
export const onlyIf = (applies, ...questions) =>
  h("fieldset", { class: "stack", hidden: !applies, disabled: !applies }, questions);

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
    oninput: ({ target }) => remember(STORED_NAME, target.value),
  });
  return h("label", { class: "form-field" }, h("strong", {}, t("shell.name")), input);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    target.value = "";
    if (file) onFile(file);
  }
  return h(
    "span",
    {},
    h("button", { type: "button", onclick: ({ currentTarget }) => currentTarget.nextSibling.click() }, label),
    h("input", { type: "file", accept, hidden: true, onchange }),
  );
}

/** A place in a form for what went wrong. */
export class ErrorBox {
  element = h("div", { class: "problem form-error", role: "alert", hidden: true });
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
      const details = error instanceof ApiError ? error.details : [];
      const item = (/** @type {string} */ detail) => h("li", {}, detail);
      render(this.element, () => [messageOf(error), details.length > 0 && h("ul", { lang: "en" }, details.map(item))]);
      this.element.hidden = false;
      this.element.scrollIntoView({ block: "nearest" });
    } finally {
      this.#busy = false;
    }
  }
}

/**
 * A form whose fields follow from the answers so far. It ends in its failure, if any, and its button.
 * @param {(chosen: Chosen, choose: (change: Chosen) => void) => Child} fields
 * @param {string} label
 * @param {(answers: FormData) => Promise<unknown>} submit
 * @param {Chosen} first The answers to start with.
 */
export function form(fields, label, submit, first = {}) {
  const [chosen, error] = [{ ...first }, new ErrorBox()];
  /** @type {HTMLFormElement} */
  const element = h("form", {
    class: "stack form",
    onchange: ({ target }) => target.matches("[type=radio], select") && choose({ [target.name]: target.value }),
    onsubmit(event) {
      event.preventDefault();
      error.attempt(() => submit(new FormData(element)));
    },
  });

  /** @param {Chosen} change */
  function choose(change) {
    Object.assign(chosen, change);
    render(element, () => [
      fields(chosen, choose),
      error.element,
      h("div", { class: "row form-submit" }, h("button", { class: "primary" }, label)),
    ]);
  }

  choose({});
  return element;
}
