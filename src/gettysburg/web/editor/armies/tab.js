/** The forms for each side's commands, tokens and arrivals, and for the calendar and victory. */

import { h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { Fields, focusOn, partChooser } from "../forms/fields.js";
import { arrivalsForm } from "./arrivals.js";
import { battleForm } from "./battle.js";
import { commandsForm } from "./commands.js";
import { tokensForm } from "./tokens.js";

/** @import { SideName } from "../../client/types.js" */

await useStyles(new URL("armies.css", import.meta.url));

/** @param {import("../draft/draft.js").Draft} draft @param {() => void} redraw @returns {import("../types.js").Tab} */
export function createTab(draft, redraw) {
  const fields = new Fields(draft);
  const tokens = tokensForm(fields, redraw);
  /** @type {SideName | "battle"} */
  let part = "union";

  /** @param {typeof part} wanted */
  function show(wanted) {
    part = wanted;
    redraw();
  }

  return {
    view() {
      /** @type {import("../forms/fields.js").Option[]} */
      const parts = SIDES.map((side) => [side, t(`side.${side}`)]);
      const forms =
        part === "battle" ? battleForm(fields) : [commandsForm(fields, part), tokens(part), arrivalsForm(fields, part)];
      return h(
        "div",
        { class: "page stack armies" },
        partChooser(t("editor.tab.armies"), [...parts, ["battle", t("armies.battle")]], part, show),
        h("div", { class: `stack ${part}`, key: part }, forms),
      );
    },

    goTo({ path }) {
      show(SIDES.find((side) => side === path[0]) ?? "battle");
      focusOn(path);
    },
  };
}
