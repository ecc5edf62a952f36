/** A defender's standing answers, which spare an attack days of waiting. */

import { toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { choiceCard, choiceGroup, form, showFor } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { Standing, StandingChange } from "../client/types.js" */
/** @typedef {Exclude<keyof Standing, "tokens">} Question */

/** @param {Connection} game */
export async function showStanding(game) {
  await game.refresh();
  const { standing } = game.state;
  if (!standing) return;
  const artillery = question(standing, "artillery", ["none", "chosen"]);
  const tokens = tokenChoices(game, standing.tokens);
  showFor(artillery, tokens, ["chosen"]);
  const questions = h(
    "div",
    { class: "stack" },
    artillery,
    tokens,
    question(standing, "hits", ["largest"]),
    question(standing, "leader", ["strongest", "weakest"]),
    question(standing, "losses", ["weakest", "strongest"]),
  );

  /** @param {FormData} answers */
  const save = async (answers) => {
    await game.changeStanding(changeFrom(standing, answers));
    dialog.close();
    toast(t("online.standing.saved"));
  };

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("online.standing"),
    h("p", {}, t("online.standing.note")),
    form([questions], t("online.standing.save"), save),
  );
}

/**
 * Only what the player changed here, so that what he saved on another device meanwhile stands.
 * @param {Standing} shown
 * @param {FormData} answers
 * @returns {StandingChange}
 */
function changeFrom({ tokens: before, ...shown }, answers) {
  const changed = Object.entries(shown).filter(([name, value]) => answers.get(name) !== value);
  const tokens = answers.get("artillery") === "chosen" ? answers.getAll("tokens").map(String) : before;
  return {
    ...Object.fromEntries(changed.map(([name]) => [name, answers.get(name)])),
    add: tokens.filter((token) => !before.includes(token)),
    remove: before.filter((token) => !tokens.includes(token)),
  };
}

/**
 * @template {Question} Name
 * @param {Standing} standing
 * @param {Name} name
 * @param {Standing[Name][]} answers Those besides "ask".
 */
function question(standing, name, answers) {
  const options = answers.map((value) =>
    h("option", { value, selected: value === standing[name] }, t(`online.standing.${name}.${value}`)),
  );
  const select = h("select", { name }, h("option", { value: "ask" }, t("online.standing.ask")), options);
  return h("label", { class: "online-question" }, t(`online.standing.${name}`), select);
}

/**
 * The artillery in the player's tray, and any that he chose before and may draw again.
 * @param {Connection} game
 * @param {string[]} chosen
 */
function tokenChoices({ state, scenario }, chosen) {
  const held = new Set([...(state.view.armies[state.viewer].tray ?? []), ...chosen]);
  const cards = [...held]
    .filter((id) => scenario.tokens[id].strength > 0)
    .map((id) =>
      choiceCard("checkbox", "tokens", { value: id, label: scenario.names.tokens[id] }, chosen.includes(id)),
    );
  const group = choiceGroup(t("online.standing.tokens"), cards);
  group.append(h("small", { class: "muted" }, t("online.standing.tokens.note")));
  return group;
}
