/** The one-sheet aid, for printing. */

import { get } from "../client/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { stepName, words } from "./lines.js";
import { presentScreen } from "./storage.js";

/** @import { Line, SheetPart } from "./types.js" */

export async function sheet() {
  const { record } = await presentScreen();
  /** @type {SheetPart[]} */
  const parts = await get("api/table/sheet", { query: { ...record.readings, revision: record.revision } });
  return h(
    "div",
    {},
    h("button", { type: "button", class: "primary sheet-print", onclick: () => print() }, t("table.sheet.print")),
    h(
      "article",
      { class: "sheet" },
      h("h2", {}, t("table.sheet.title")),
      h("div", { class: "sheet-columns" }, parts.map(part)),
      h("p", { class: "sheet-credit" }, t("table.sheet.credit")),
    ),
  );
}

/** @param {SheetPart} part */
function part({ name, steps, figures }) {
  const items = Object.entries(steps).map(([step, lines]) =>
    h("li", {}, h("b", {}, stepName(step)), lines.map(sentence), h("small", {}, lines[0].rule)),
  );
  const rows = figures.map((line) => h("tr", {}, h("td", {}, line.figure), h("td", {}, sentence(line))));
  return h(
    "section",
    { class: `sheet-${name}` },
    h("h3", {}, t(`table.sheet.part.${name}`)),
    items.length > 0 && h("ol", {}, items),
    rows.length > 0 && h("table", {}, h("tbody", {}, rows)),
  );
}

/** @param {Line} line */
function sentence(line) {
  return line.ruling ? h("i", {}, ` ${words(line)}† `) : ` ${words(line)} `;
}
