/** A defender's automatic answers, which spare an attack days of waiting. */

import { toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { choiceCard, choiceGroup, form, onlyIf } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { AutoAnswers, AutoAnswersChange } from "../client/types.js" */
/** @typedef {Exclude<keyof AutoAnswers, "tokens">} Question */

/** @param {Connection} game */
export async function showAutoAnswers(game) {
  await game.refresh();
  const { auto_answers } = game.state;
  if (!auto_answers) return;
  /** @param {import("../lib/forms.js").Chosen} chosen */
  const questions = ({ artillery = auto_answers.artillery }) =>
    h(
      "div",
      { class: "stack" },
      question(auto_answers, "artillery", ["none", "chosen"]),
      onlyIf(artillery === "chosen", tokenChoices(game, auto_answers.tokens)),
      question(auto_answers, "hits", ["largest"]),
      question(auto_answers, "leader", ["strongest", "weakest"]),
      question(auto_answers, "losses", ["weakest", "strongest"]),
    );

  /** @param {FormData} answers */
  const save = async (answers) => {
    await game.changeAutoAnswers(changeFrom(auto_answers, answers));
    dialog.close();
    toast(t("online.auto-answers.saved"));
  };

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("online.auto-answers"),
    h("p", {}, t("online.auto-answers.note")),
    form(questions, t("online.auto-answers.save"), save),
  );
}

/**
 * Only what the player changed here, so that what he saved on another device meanwhile stands.
 * @param {AutoAnswers} shown
 * @param {FormData} answers
 * @returns {AutoAnswersChange}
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
 * @param {AutoAnswers} auto_answers
 * @param {Name} name
 * @param {AutoAnswers[Name][]} answers Those besides "ask".
 */
function question(auto_answers, name, answers) {
  const options = answers.map((value) =>
    h("option", { value, selected: value === auto_answers[name] }, t(`online.auto-answers.${name}.${value}`)),
  );
  const select = h("select", { name }, h("option", { value: "ask" }, t("online.auto-answers.ask")), options);
  return h("label", { class: "online-question" }, t(`online.auto-answers.${name}`), select);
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
  const note = h("small", { class: "muted" }, t("online.auto-answers.tokens.note"));
  return choiceGroup(t("online.auto-answers.tokens"), cards, note);
}
