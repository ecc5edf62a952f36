/** The form that starts a game. Its address may name the kind and the scenario: `#/new/computer/first-day`. */

import { announce } from "../lib/announce.js";
import { get, post } from "../lib/api.js";
import { h, useStyles } from "../lib/dom.js";
import { choiceCard, choiceGroup, fileButton, form, nameField, radios, showFor, Trouble } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { KINDS, playerChoices, sitDown } from "./choices.js";
import { upload } from "./upload.js";

/** @import { Offer, ScenarioInfo } from "../lib/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [kind, scenario]) {
  /** @type {[Offer, void]} */
  const [offer] = await Promise.all([get("api/offer"), useStyles(new URL("lobby.css", import.meta.url))]);
  const kinds = KINDS.filter((each) => offer.kinds.includes(each));
  const { opponent, level, side } = playerChoices(offer, kinds, kind);
  const name = h("fieldset", {}, nameField(offer.name_length));
  showFor(opponent, name, ["online"]);
  const fields = [opponent, level, name, scenarioChoice(offer, scenario), side, optionChoices(offer)];
  setTitle(t("lobby.new-game"));
  root.append(
    h("div", { class: "page lobby-form" }, h("h1", {}, t("lobby.new-game")), form(fields, t("lobby.start"), start)),
  );
}

/** @param {FormData} answers */
async function start(answers) {
  sitDown(await post("api/games", { ...Object.fromEntries(answers), options: answers.getAll("options") }));
}

/**
 * @param {Offer} offer
 * @param {string} chosen
 */
function scenarioChoice(offer, chosen) {
  const choices = offer.scenarios.map(({ id, title, description }) => ({ value: id, label: title, note: description }));
  const group = radios(t("lobby.scenario"), "scenario", choices, chosen);
  const cards = group.lastElementChild;
  const trouble = new Trouble();
  /** @type {HTMLElement | undefined} */
  let own;

  /** @param {File} file */
  async function add(file) {
    /** @type {ScenarioInfo} */
    const { id, title, days } = await upload("api/scenarios", file, offer.scenario_bytes);
    const note = t("lobby.scenario.own", { file: file.name, count: days });
    own?.remove();
    own = choiceCard("radio", "scenario", { value: id, label: title, note }, true);
    cards?.append(own);
    announce(t("lobby.scenario.chosen", { title }));
  }

  const button = fileButton(t("lobby.scenario.upload"), ".toml", (file) => trouble.attempt(() => add(file)));
  const hint = h("small", { class: "muted" }, t("lobby.scenario.upload.note"));
  group.append(h("div", { class: "stack lobby-upload" }, h("div", { class: "row" }, button, hint), trouble.element));
  return group;
}

/** @param {Offer} offer */
function optionChoices(offer) {
  const cards = offer.options.map((value) => {
    const choice = { value, label: t(`option.${value}`), note: t(`option.${value}.description`) };
    return choiceCard("checkbox", "options", choice, false);
  });
  return choiceGroup(t("lobby.options"), cards);
}
