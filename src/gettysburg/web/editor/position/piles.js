/** Each side's tray, Return stack and spent tokens. */

import { OUR_RULES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { PILES, tokenLabels, tokensLeft } from "../forces/tokens.js";
import { range, row } from "../forms/fields.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Fields, Option } from "../forms/fields.js" */

const NAMED = "named";

/** @param {Fields} fields */
export function pilesForm(fields) {
  const sides = SIDES.map((side) =>
    fields.section(
      t(`side.${side}`),
      "",
      PILES.map((key) => [side, key]),
      PILES.map((key) => pileForm(fields, side, key)),
    ),
  );
  return [h("p", { class: "muted" }, t("setting-up.piles.note")), sides];
}

/** @param {Fields} fields @param {SideName} side @param {typeof PILES[number]} key */
function pileForm(fields, side, key) {
  const { [side]: force, numbers } = fields.draft.document;
  const { tray_start, tray_limit } = { ...OUR_RULES, ...numbers };
  const pile = force[key] ?? { tray: Number(tray_start), returned: 0, spent: [] }[key];
  const [labels, left] = [tokenLabels(force), tokensLeft(force)];
  const title = t(`play.row.${key}`);
  const atRandom = (/** @type {number} */ count) => (count ? t("setting-up.pile.random", { count }) : t("armies.none"));
  /** @type {Option[]} */
  const ways = [
    [NAMED, t("setting-up.pile.named")],
    ...range(0, key === "tray" ? Number(tray_limit) : left.length, atRandom),
  ];
  const way = fields.select(title, [side, key], ways, {
    bare: true,
    value: Array.isArray(pile) ? NAMED : pile,
    set: (edited, value) => (edited[side][key] = value === NAMED ? [] : value),
  });

  /** @param {string[]} ids */
  function named(ids) {
    const chips = ids.map((id, index) => {
      const label = labels.get(id) ?? id;
      const remover = fields.remover(label, (edited) => (edited[side][key] = ids.toSpliced(index, 1)));
      return h("span", { class: `setting-up-token ${side}` }, label, remover);
    });
    /** @type {Option[]} */
    const options = [...new Set(left)].map((id) => [id, labels.get(id) ?? id]);
    const adder = fields.adder(t("setting-up.pile.token"), options, (edited, id) => (edited[side][key] = [...ids, id]));
    return [chips.length > 0 && row(chips), adder];
  }

  return h(
    "div",
    { class: "forms-list setting-up-pile", role: "group", "aria-label": `${t(`side.${side}`)}: ${title}` },
    h("div", { class: "row" }, h("strong", {}, title), key !== "spent" && way),
    Array.isArray(pile) && named(pile),
  );
}
