/** A side's pool of tokens, with a row for each kind. */

import { LIMITS } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { editPool, faceLabel, poolOf } from "../forces/tokens.js";
import { range, row } from "../forms/fields.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Token } from "../forces/tokens.js" */
/** @import { ScenarioDraft } from "../types.js" */

/** @param {import("../forms/fields.js").Fields} fields @param {() => void} redraw */
export function tokensForm(fields, redraw) {
  /** Until the user says, names are shown if a token has one. @type {boolean | undefined} */
  let naming;

  /** @param {SideName} side */
  return (side) => {
    const force = fields.draft.document[side];
    const pool = poolOf(force);
    const named = naming ?? pool.some(({ name }) => name);
    /** @type {(edit: (pool: Token[], value: any) => unknown) => (document: ScenarioDraft, value?: any) => void} */
    const onPool = (edit) => (document, value) => editPool(document[side], (tokens) => edit(tokens, value));

    /** @param {Token} token @param {number} number Its place in its row. */
    function tokenField(token, number) {
      const index = pool.indexOf(token);
      const path = [side, "tokens", token.kind, number];
      const label = t("armies.token", { kind: faceLabel(force, token.kind, ""), number: number + 1 });
      return h(
        "span",
        { class: "armies-item armies-token" },
        fields.select(label, path, range(1, LIMITS.token_strength), {
          bare: true,
          value: token.strength,
          set: onPool((tokens, strength) => (tokens[index].strength = strength)),
        }),
        named &&
          fields.text(t("armies.token.name", { token: label }), [...path, "name"], {
            bare: true,
            value: token.name,
            placeholder: t("fault.in.name"),
            set: onPool((tokens, name) => {
              naming = true;
              tokens[index].name = name;
            }),
          }),
        fields.remover(
          label,
          onPool((tokens) => tokens.splice(index, 1)),
        ),
      );
    }

    /** @param {string} kind */
    function kindRow(kind) {
      const label = faceLabel(force, kind, "");
      const add = onPool((tokens) => tokens.push({ kind, strength: 1, name: "" }));
      return h(
        "div",
        { class: "armies-kind", role: "group", "aria-label": label },
        h("strong", {}, label),
        row(pool.filter((token) => token.kind === kind).map(tokenField), fields.button(t("forms.add"), add)),
      );
    }

    const marches = pool.filter(({ kind }) => kind === "march").length;
    const setMarches = onPool((tokens, count) => {
      const kept = tokens.filter(({ kind }) => kind === "march");
      const wanted = Array.from(
        { length: count },
        (_, index) => kept[index] ?? { kind: "march", strength: 0, name: "" },
      );
      tokens.splice(0, tokens.length, ...wanted, ...tokens.filter((token) => !kept.includes(token)));
    });
    const onchange = () => {
      naming = !named;
      redraw();
    };
    const own = [...Object.keys(force.corps ?? {}), ...Object.keys(force.commands)];
    const kinds = new Set(["any", ...(side === "union" ? ["reserve"] : []), ...own, ...pool.map(({ kind }) => kind)]);
    kinds.delete("march");
    return fields.section(
      t("fault.in.tokens"),
      t("armies.tokens.note", { total: pool.length }),
      [[side, "tokens"]],
      row(
        fields.select(t("token.march"), [side, "tokens", "march"], range(0, LIMITS.tokens - pool.length + marches), {
          value: marches,
          set: setMarches,
        }),
        h(
          "label",
          { class: "forms-check" },
          h("input", { type: "checkbox", checked: named, onchange }),
          t("armies.tokens.names"),
        ),
      ),
      h("div", {}, [...kinds].map(kindRow)),
    );
  };
}
