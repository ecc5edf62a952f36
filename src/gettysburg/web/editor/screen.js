/** The scenario editor. `#/editor` is the library, and `#/editor/ID/TAB` one of its scenarios. */

import { useStyles } from "../lib/dom.js";
import { openDraft } from "./draft/keeper.js";
import { showLibrary } from "./library-page.js";
import { showWorkspace } from "./workspace.js";

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id, tab]) {
  const [keeper] = await Promise.all([id ? openDraft(id) : null, useStyles(new URL("editor.css", import.meta.url))]);
  return keeper ? showWorkspace(root, keeper, tab) : showLibrary(root, Boolean(id));
}
