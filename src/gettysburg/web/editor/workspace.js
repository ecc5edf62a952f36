/** What every tab of the editor shares: the name, undo and redo, the file, the faults, and the way to a game. */

import { post } from "../client/api.js";
import { reporting, toast } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { saveFile } from "../lib/download.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { KEPT } from "../lobby/setup/own-scenarios.js";
import { keepChecking } from "./draft/checking.js";
import { fileOf } from "./draft/file.js";
import { TABS } from "./tabs.js";

/** @import { Keeper } from "./draft/keeper.js" */
/** @import { DraftFault, Tab, TabEntry } from "./types.js" */

/** @param {HTMLElement} root @param {Keeper} keeper @param {string | undefined} first The tab to open. */
export async function showWorkspace(root, keeper, first) {
  const { draft } = keeper;
  const leaving = new AbortController();
  const { signal } = leaving;
  const panel = h("div", { class: "editor-panel" });
  let entry = TABS.find(({ id }) => id === first) ?? TABS[0];
  /** @type {Tab | undefined} */
  let tab;
  let faultsOpen = false;
  /** The fault that was last clicked stays in sight until it is mended. */
  let sought = "";

  /** @param {TabEntry} wanted */
  async function open(wanted) {
    const { createTab, load } = await import(wanted.module);
    const loaded = await load?.();
    if (signal.aborted || (tab && wanted === entry)) return;
    tab?.destroy?.();
    [entry, tab] = [wanted, undefined];
    panel.replaceChildren();
    tab = createTab(draft, draw, loaded);
    if (root.isConnected) history.replaceState(null, "", `#/editor/${keeper.id}/${entry.id}`);
    draw();
  }

  /** @param {boolean} shown */
  function showFaults(shown) {
    if (shown === faultsOpen) return;
    faultsOpen = shown;
    draw();
  }

  /** @param {DraftFault} fault */
  async function goTo(fault) {
    [faultsOpen, sought] = [false, fault.sentence];
    await open(TABS.find(({ mends }) => mends(fault.path)) ?? entry);
    tab?.goTo?.(fault);
    draw();
    if (fault.path[0] === "name") root.querySelector("input")?.focus();
    else if (!panel.contains(document.activeElement)) root.querySelector("summary")?.focus();
  }

  async function play() {
    if (draft.verdict?.document === draft.document && draft.faults.length) {
      toast(t("editor.mend-first"));
      return showFaults(true);
    }
    await keeper.write();
    const id = keeper.isBehind ? (await post("api/scenarios", fileOf(draft.document))).id : KEPT + keeper.id;
    location.assign(`#/new/computer/${id}`);
  }

  function draw() {
    if (signal.aborted || !root.isConnected) return;
    setTitle(draft.document.name);
    render(root, () => [toolbar(), keeper.hasFailed && unkept(), panel, faults()]);
    render(panel, () => tab?.view());
  }

  function toolbar() {
    const oninput = (/** @type {any} */ { target }) =>
      draft.change((scenario) => (scenario.name = target.value), "name");
    /** @type {(label: string, sign: string, enabled: boolean, onclick: () => void) => HTMLElement} */
    const step = (label, sign, enabled, onclick) =>
      h("button", { type: "button", "aria-label": label, title: label, "aria-disabled": !enabled, onclick }, sign);
    return h(
      "div",
      { class: "editor-toolbar" },
      h("h1", { class: "visually-hidden" }, t("editor.title")),
      h(
        "a",
        { class: "button quiet", href: "#/editor", "aria-label": t("editor.library"), title: t("editor.library") },
        "←",
      ),
      h("input", { class: "editor-name", "aria-label": t("editor.name"), value: draft.document.name, oninput }),
      h("nav", { class: "editor-tabs", "aria-label": t("editor.tabs") }, TABS.map(tabButton)),
      h(
        "div",
        { class: "editor-actions" },
        step(t("editor.undo"), "↶", draft.canUndo, () => draft.undo()),
        step(t("editor.redo"), "↷", draft.canRedo, () => draft.redo()),
        h("button", { type: "button", onclick: () => saveFile(fileOf(draft.document)) }, t("editor.save")),
        h("button", { type: "button", class: "primary", onclick: reporting(play) }, t("editor.play")),
      ),
    );
  }

  /** @param {TabEntry} each */
  function tabButton(each) {
    const count = draft.faults.filter(({ path }) => TABS.find(({ mends }) => mends(path)) === each).length;
    return h(
      "button",
      { type: "button", "aria-current": each === entry ? "page" : null, onclick: reporting(() => open(each)) },
      t(`editor.tab.${each.id}`),
      count > 0 && h("span", { class: "editor-count", "aria-hidden": true }, count),
    );
  }

  function faults() {
    const { faults, verdict } = draft;
    const state = { class: "editor-faults", "data-checked": verdict?.document === draft.document };
    if (!faults.length) return h("div", state, h("p", { class: "sound" }, verdict && t("editor.sound")));
    const link = (/** @type {DraftFault} */ fault) =>
      h("button", { type: "button", class: "quiet", onclick: reporting(() => goTo(fault)) }, fault.sentence);
    const ontoggle = (/** @type {any} */ { currentTarget }) => showFaults(currentTarget.open);
    return h(
      "div",
      state,
      h(
        "details",
        { open: faultsOpen, ontoggle },
        h("summary", {}, t("editor.faults", { count: faults.length })),
        h(
          "ul",
          {},
          faults.map((fault) => h("li", {}, link(fault))),
        ),
      ),
      link(faults.find(({ sentence }) => sentence === sought) ?? faults[0]),
    );
  }

  /** A text field has its own undo. @param {KeyboardEvent} event */
  function onKey(event) {
    const key = event.key.toLowerCase();
    if (key === "escape") showFaults(false);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    const typing = document.activeElement?.matches("textarea, input:not([type=radio], [type=checkbox], [type=range])");
    if (key === "s") saveFile(fileOf(draft.document));
    else if (typing || !["y", "z"].includes(key)) return;
    else if (key === "y" || event.shiftKey) draft.redo();
    else draft.undo();
    event.preventDefault();
  }

  root.classList.add("full", "editor");
  await open(entry);
  for (const type of ["change", "verdict"]) draft.addEventListener(type, draw, { signal });
  keeper.addEventListener("change", draw, { signal });
  panel.addEventListener("pointerdown", () => showFaults(false));
  addEventListener("keydown", onKey, { signal });
  document.addEventListener("visibilitychange", () => keeper.catchUp(), { signal });
  keepChecking(draft, signal);
  return () => {
    leaving.abort();
    tab?.destroy?.();
  };
}

const unkept = () => h("p", { class: "problem", role: "alert" }, t("editor.unkept"));
