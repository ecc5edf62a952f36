/** Any moment of a battle: the blocks on the map, the clock, the tokens and the markers, and the ways to play on. */

import { h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { Fields, focusOn, partChooser } from "../forms/fields.js";
import { markersForm } from "./markers.js";
import { momentForm } from "./moment.js";
import { pilesForm } from "./piles.js";
import { playButtons } from "./play.js";
import { rosterForm } from "./roster.js";
import { Stage } from "./stage.js";

await useStyles(new URL("position.css", import.meta.url));

/** Each with the keys whose faults it mends. The first takes the rest. */
const PARTS = [
  { id: "blocks", form: rosterForm, keys: [] },
  { id: "moment", form: momentForm, keys: ["start", "order", "received", "active", "to_forgo", "just_arrived"] },
  { id: "tokens", form: pilesForm, keys: ["tray", "returned", "spent"] },
  { id: "markers", form: markersForm, keys: ["taken", "works"] },
];

/** @param {import("../draft/draft.js").Draft} draft @param {() => void} redraw @returns {import("../types.js").Tab} */
export function createTab(draft, redraw) {
  const fields = new Fields(draft);
  const stage = new Stage(draft, redraw, () => (part = PARTS[0]));
  const play = playButtons(draft);
  let part = PARTS[0];

  /** @param {string | undefined} id */
  function show(id) {
    part = PARTS.find((each) => each.id === id) ?? PARTS[0];
    stage.select(undefined);
  }

  return {
    view() {
      /** @type {import("../forms/fields.js").Option[]} */
      const parts = PARTS.map(({ id }) => [id, t(`setting-up.part.${id}`)]);
      return h(
        "div",
        { class: "forms-mapped setting-up", onkeydown: ({ key }) => key === "Escape" && stage.escape() },
        stage.view(),
        h(
          "div",
          { class: "forms-side stack" },
          partChooser(t("editor.tab.position"), parts, part.id, show),
          h("div", { class: "stack", key: part.id }, part.form(fields, stage)),
          play(),
        ),
      );
    },

    goTo(fault) {
      const { path } = fault;
      const keys = path.slice(0, 2);
      show(PARTS.findLast((each) => each.keys.some((key) => keys.includes(key)))?.id);
      stage.map.board?.focus(stage.map.placesOf([fault]));
      focusOn(path);
    },

    destroy: () => stage.destroy(),
  };
}
