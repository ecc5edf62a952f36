/** The table assistant: #/table walks the turn, #/table/sums holds the calculators, #/table/sheet the printable aid. */

import { fill, h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { calculators } from "./calculator.js";
import { sheet } from "./sheet.js";
import { walker } from "./walker.js";

const TABS = { turn: walker, sums: calculators, sheet };

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [wanted, ...rest]) {
  const tab = wanted === "sums" || wanted === "sheet" ? wanted : "turn";
  const [content] = await Promise.all([
    TABS[tab](rest[0]),
    ...["table.css", "controls.css", "sheet.css"].map((file) => useStyles(new URL(file, import.meta.url))),
  ]);
  const links = Object.keys(TABS).map((name) =>
    h(
      "a",
      { href: name === "turn" ? "#/table" : `#/table/${name}`, "aria-current": name === tab ? "page" : null },
      t(`table.tab.${name}`),
    ),
  );
  setTitle(t("table.title"));
  root.classList.add("table", `table-on-${tab}`);
  fill(
    root,
    h("h1", { class: "visually-hidden" }, t("table.title")),
    h("nav", { class: "table-tabs", "aria-label": t("table.title") }, links),
    content,
  );
}
