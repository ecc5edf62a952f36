/** Modal dialogs. The browser traps the focus, closes on Escape and gives the focus back. */

import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/**
 * Shows a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Child[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, ...content) {
  const close = h(
    "button",
    { type: "button", class: "quiet dialog-close", "aria-label": t("shell.close"), onclick: () => dialog.close() },
    "×",
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body stack" }, ...content),
    h("div", { class: "visually-hidden", "aria-live": "polite" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something costly. The focus starts on the safe answer.
 * @param {{ title: string, message: Child, confirm: string, cancel?: string, danger?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, message, confirm, cancel = t("shell.cancel"), danger = false }) {
  const dialog = openDialog(
    title,
    h("p", {}, message),
    h(
      "form",
      { method: "dialog", class: "row end" },
      h("button", { autofocus: true }, cancel),
      h("button", { value: "yes", class: danger ? "danger" : "primary" }, confirm),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
