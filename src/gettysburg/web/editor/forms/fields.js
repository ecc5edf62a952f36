/** The controls of the editor's forms. Each is bound to a path in the draft, by which a fault finds it. */

import { h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withRuleLinks } from "../../rules/dialog.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Draft } from "../draft/draft.js" */
/** @import { ScenarioDraft } from "../types.js" */
/** @typedef {(string | number)[]} Path */
/** @typedef {[value: any, label: string]} Option */
/**
 * @typedef {object} Binding
 * @property {any} [value] What is shown, in place of what the draft has at the path.
 * @property {any} [usual] What is shown if the draft has nothing there.
 * @property {(document: ScenarioDraft, value: any) => unknown} [set] In place of writing to the path.
 * @property {boolean} [bare] Its label is only spoken, as in a table.
 */

await useStyles(new URL("forms.css", import.meta.url));

export class Fields {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** A value that is not among the options is shown too. @param {string} label @param {Path} path @param {Option[]} options @param {Binding} [binding] */
  select(label, path, options, binding = {}) {
    const value = this.#shown(path, binding);
    /** @type {Option[]} */
    const all = options.some(([each]) => each === value) ? options : [[value, String(value ?? "")], ...options];
    const oninput = (/** @type {any} */ { target }) =>
      target.value !== String(value) && this.#write(path, binding, all[target.selectedIndex][0]);
    const items = all.map(([each, text]) => h("option", { value: String(each) }, text));
    const select = h("select", { ...this.#marks(label, path), value: String(value), oninput }, items);
    return labelled(label, select, binding);
  }

  /** @param {string} label @param {Path} path @param {Binding & { run?: string, placeholder?: string }} [binding] */
  text(label, path, binding = {}) {
    const oninput = (/** @type {any} */ { target }) =>
      this.#write(path, binding, target.value, binding.run ?? keyOf(path));
    const shown = { value: this.#shown(path, binding) ?? "", placeholder: binding.placeholder };
    return labelled(label, h("input", { ...this.#marks(label, path), ...shown, oninput }), binding);
  }

  /** @param {string} label @param {Path} path @param {Binding} [binding] */
  check(label, path, binding = {}) {
    const onchange = (/** @type {any} */ { target }) => this.#write(path, binding, target.checked || undefined);
    const checked = Boolean(this.#shown(path, binding));
    const box = h("input", { type: "checkbox", ...this.#marks(label, path), checked, onchange });
    return h("label", { class: "forms-check" }, box, label);
  }

  /** @param {string} label @param {Path} path */
  date(label, path) {
    // It is empty while a part of it is being typed.
    const onchange = (/** @type {any} */ { target }) => target.value && this.#write(path, {}, target.value, "date");
    const value = this.#shown(path, {});
    return labelled(label, h("input", { type: "date", ...this.#marks(label, path), value, onchange }), {});
  }

  /** Numbers of one figure each. @param {string} label @param {Path} path @param {number[]} usual What none stand for. */
  figures(label, path, usual) {
    /** @param {{ target: HTMLInputElement }} event */
    const onchange = ({ target }) => {
      const figures = target.value.match(/\d/g)?.map(Number);
      target.setCustomValidity(/^[\d\s,;/]*$/.test(target.value) ? "" : t("forms.figures"));
      if (target.reportValidity()) this.#write(path, {}, figures);
    };
    const shown = { value: this.#shown(path, {})?.join(", ") ?? "", placeholder: usual.join(", "), size: 8 };
    return labelled(label, h("input", { ...this.#marks(label, path), ...shown, inputmode: "numeric", onchange }), {});
  }

  /** @param {string} label @param {(document: ScenarioDraft) => unknown} edit */
  button(label, edit, enabled = true) {
    const onclick = () => enabled && this.draft.change(edit);
    return h("button", { type: "button", "aria-disabled": !enabled, onclick }, label);
  }

  /** A list to choose from, and a button that adds the choice. @param {string} label @param {Option[]} options @param {(document: ScenarioDraft, value: string) => unknown} add */
  adder(label, options, add) {
    const onsubmit = (/** @type {any} */ event) => {
      event.preventDefault();
      const { value } = event.currentTarget.elements.choice;
      event.currentTarget.reset();
      this.draft.change((document) => add(document, value));
    };
    const items = [["", `${label}…`], ...options].map(([value, text]) => h("option", { value, key: value }, text));
    const select = h("select", { name: "choice", required: true, "aria-label": label }, items);
    return options.length > 0 && h("form", { class: "row", onsubmit }, select, h("button", {}, t("forms.add")));
  }

  /** It hands the focus on, since it goes with what it removes. @param {string} name @param {(document: ScenarioDraft) => unknown} edit */
  remover(name, edit) {
    const label = t("forms.remove", { name });
    /** @param {{ currentTarget: HTMLElement }} event */
    const onclick = ({ currentTarget }) => {
      const section = currentTarget.closest("section");
      this.draft.change(edit);
      if (!currentTarget.isConnected) section?.focus({ preventScroll: true });
    };
    return h(
      "button",
      { type: "button", class: "quiet forms-remove", "aria-label": label, title: label, onclick },
      "×",
    );
  }

  /** A part of a form, with the faults that lie under these paths. @param {string} title @param {string} note @param {Path[]} paths @param {Child[]} content */
  section(title, note, paths, ...content) {
    const faults = this.draft.faults.filter(({ path }) => paths.some((each) => startsWith(path, each)));
    return h(
      "section",
      { class: "forms-section stack", key: title, tabindex: -1, "data-path": paths.map(keyOf).join(" ") },
      h("header", {}, h("h2", {}, title), note && h("p", { class: "muted" }, withRuleLinks(note))),
      content,
      faults.map(({ sentence }) => h("p", { class: "problem" }, withRuleLinks(sentence))),
    );
  }

  /** @param {Path} path @param {Binding} binding */
  #shown(path, binding) {
    if ("value" in binding) return binding.value;
    return path.reduce((/** @type {any} */ table, key) => table?.[key], this.draft.document) ?? binding.usual;
  }

  /** @param {Path} path @param {Binding} binding @param {unknown} value @param {string} [run] */
  #write(path, { set }, value, run) {
    this.draft.change((document) => (set ? set(document, value) : put(document, path, value)), run);
  }

  /** @param {string} label @param {Path} path */
  #marks(label, path) {
    const faulty = path.length > 0 && this.draft.faults.some((fault) => startsWith(fault.path, path));
    return { "aria-label": label, "data-path": keyOf(path), "aria-invalid": faulty || null };
  }
}

/** @param {string} label @param {HTMLElement} control @param {Binding} binding */
const labelled = (label, control, { bare }) =>
  bare ? control : h("label", { class: "forms-field" }, h("span", {}, label), control);

/** @param {Path} path */
const keyOf = (path) => path.join("/");

/** @param {Path} path @param {Path} start */
const startsWith = (path, start) => start.every((key, index) => path[index] === key);

/** Tables are made on the way. @param {any} table @param {Path} path @param {unknown} value */
export function put(table, [key, ...rest], value) {
  if (rest.length) table[key] ??= {};
  if (rest.length) put(table[key], rest, value);
  else table[key] = value;
}

/** Focuses the control, or else the section, that is nearest to a fault. @param {Path} path */
export function focusOn(path) {
  const nearest = path
    .map((_, index) => CSS.escape(keyOf(path.slice(0, index + 1))))
    .flatMap((key) => document.querySelector(`.editor-panel [data-path~="${key}"]`) ?? [])
    .at(-1);
  if (!(nearest instanceof HTMLElement)) return;
  nearest.focus({ preventScroll: true });
  nearest.scrollIntoView({ block: nearest.matches("section") ? "start" : "center" });
}

/** @param {number} least @param {number} most @param {(number: number) => string} [label] @returns {Option[]} */
export const range = (least, most, label = String) =>
  Array.from({ length: most - least + 1 }, (_, index) => [least + index, label(least + index)]);

/** @param {string} label @param {Option[]} parts @param {string} shown @param {(part: any) => void} show */
export function partChooser(label, parts, shown, show) {
  const buttons = parts.map(([part, text]) =>
    h("button", { type: "button", "aria-pressed": part === shown, onclick: () => show(part) }, text),
  );
  return h("div", { class: "forms-parts", role: "group", "aria-label": label }, buttons);
}

/** Each row starts with its heading. @param {string[]} headings @param {Child[][]} rows */
export function table(headings, rows) {
  const head = headings.map((heading) => h(heading ? "th" : "td", {}, heading));
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return (
    rows.length > 0 &&
    h("div", { class: "forms-table" }, h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body)))
  );
}

/** @param {Child[]} controls */
export const row = (...controls) => h("div", { class: "forms-row" }, controls);
