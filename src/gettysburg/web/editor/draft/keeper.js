/** Keeps each open draft in the library as it changes, and in step with other tabs. */

import { toast } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";
import { Draft } from "./draft.js";
import { newId, readScenario, writeScenario } from "./library.js";

/** @import { ScenarioDraft } from "../types.js" */
/** @import { Kept } from "./library.js" */

/** What a copy keeps of a name, so that its own is not too long. */
const NAME_ROOM = 50;

const otherTabs = new BroadcastChannel("gettysburg.scenarios");
/** They outlive the screen, so that Undo still works after a trial game or a change of language. @type {Map<string, Keeper>} */
const opened = new Map();

otherTabs.onmessage = ({ data: id }) => opened.get(id)?.catchUp();
addEventListener("beforeunload", (event) => {
  if ([...opened.values()].some(({ isBehind }) => isBehind)) event.preventDefault();
});

/** Gives its id. It can be edited even if the browser will not keep it. @param {ScenarioDraft} document */
export async function addDraft(document) {
  const keeper = new Keeper(newId(), document);
  opened.set(keeper.id, keeper);
  await keeper.write();
  // Without this, a browser that is short of room may clear the library.
  navigator.storage?.persist?.();
  return keeper.id;
}

/** @param {string} id */
export async function openDraft(id) {
  await opened.get(id)?.catchUp();
  const kept = opened.has(id) ? undefined : await readScenario(id).catch(() => undefined);
  if (kept && !opened.has(id)) opened.set(id, new Keeper(id, kept.document, kept));
  return opened.get(id);
}

/** @param {string} id */
export const forgetDraft = (id) => opened.delete(id);

/** @param {string} name */
export const copyName = (name) => t("editor.copy-name", { name: [...name].slice(0, NAME_ROOM).join("") });

/** It sends "change" when `hasFailed` does. */
export class Keeper extends EventTarget {
  /** The browser keeps no site data, or has no room. */
  hasFailed = false;
  #kept;
  /** One read or write at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} id @param {ScenarioDraft} document @param {Kept} [kept] */
  constructor(id, document, kept) {
    super();
    this.id = id;
    this.draft = new Draft(document);
    this.#kept = kept;
    this.draft.addEventListener("change", () => this.write());
  }

  get isBehind() {
    return this.draft.document !== this.#kept?.document;
  }

  write() {
    return this.#inTurn(async () => {
      if (!this.isBehind) return;
      const { document } = this.draft;
      this.#kept = (await writeScenario(this.id, document, this.#kept)) ?? (await this.#writeOver(document));
      otherTabs.postMessage(this.id);
    });
  }

  /** Another tab's change comes in as one step, which can be undone. */
  catchUp() {
    return this.#inTurn(async () => {
      const kept = await readScenario(this.id);
      if (!kept || kept.stamp === this.#kept?.stamp || this.isBehind) return;
      this.draft.replace(kept.document);
      this.#kept = { ...kept, document: this.draft.document };
    });
  }

  /** Two tabs have changed it at once. The other's work goes on as a copy. @param {ScenarioDraft} document @returns {Promise<Kept>} */
  async #writeOver(document) {
    const other = await readScenario(this.id);
    if (other) {
      const name = copyName(other.document.name);
      await writeScenario(newId(), { ...other.document, name });
      toast(t("editor.two-tabs", { name }));
    }
    return (await writeScenario(this.id, document, other)) ?? this.#writeOver(document);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const report = (/** @type {boolean} */ failed) => {
      if (failed === this.hasFailed) return;
      this.hasFailed = failed;
      this.dispatchEvent(new Event("change"));
    };
    this.#queue = this.#queue.then(work).then(
      () => report(this.hasFailed && this.isBehind),
      () => report(this.isBehind),
    );
    return this.#queue;
  }
}
