import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @param {import("../draft/draft.js").Draft} draft @returns {import("../types.js").Tab} */
export function createTab(draft) {
  const count = () => Object.keys(draft.document.board.areas).length;
  return { view: () => h("p", { class: "page" }, t("editor.areas", { count: count() })) };
}
