/**
 * Which of the origin's stores holds this site's games.
 *
 * Unrelated sites can share an origin, so a store is named after the path where it began. But some hosts give each
 * upload a new path, so a site that comes to a new one goes on with the store that its id last used.
 */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recall, recallAll, remember } from "../lib/storage.js";
import { BUILD } from "./build.js";
import { Database } from "./database.js";

const PREFIX = "gettysburg ";
const PATH = new URL(".", location.href).pathname;
const OWN = PREFIX + PATH;
/** With a path or a site's id, it is the key of the store that was last used there. */
const USED_BY = "gettysburg.store.";

const isWritten = (/** @type {string} */ name) => new Database(name).isWritten();

export const STORE = recall(USED_BY + PATH) ?? (((await isWritten(OWN)) ? null : recall(USED_BY + BUILD.id)) || OWN);
use(STORE);

/** @param {string} name */
function use(name) {
  for (const user of [PATH, BUILD.id]) remember(USED_BY + user, name);
}

/**
 * Only the player can tell an earlier upload with another id, or none, from an unrelated site. He is asked while he has
 * no games here, and can always choose again from the foot of the home page.
 */
export async function offerOtherStores() {
  const others = (await writtenStores()).filter((name) => name !== STORE);
  if (others.length === 0) return;
  const button = h("button", { type: "button", onclick: () => chooseStore(others) });
  const footer = h("footer", { id: "site-stores" }, button);
  const label = () => button.replaceChildren(t("site.stores"));
  new MutationObserver(label).observe(document.documentElement, { attributeFilter: ["lang"] });
  label();
  document.body.append(footer);
  if (!(await isWritten(STORE))) chooseStore(others);
}

/** The highest numbers first, since uploads are often numbered. */
async function writtenStores() {
  // Firefox lists them from version 126 on.
  const listed = (await indexedDB.databases?.().catch(() => [])) ?? [];
  const all = new Set([...listed.map(({ name }) => name ?? ""), ...recallAll(USED_BY).map(([, name]) => name)]);
  const names = [...all].filter((name) => name.startsWith(`${PREFIX}/`));
  const written = await Promise.all(names.map(isWritten));
  return names.filter((_, index) => written[index]).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
}

/** @param {string[]} names */
function chooseStore(names) {
  const choices = names.map((name) => {
    function onclick() {
      use(name);
      location.reload();
    }
    const label = t("site.stores.use", { address: name.slice(PREFIX.length) });
    return h("button", { type: "button", class: "site-store", onclick }, label);
  });
  const stay = h("form", { method: "dialog", class: "row end" }, h("button", {}, t("site.stores.stay")));
  openDialog(t("site.stores"), h("p", {}, t("site.stores.note")), choices, stay);
}
