/** The form that starts a game. Its address may hold the first answers: `#/new/KIND/SCENARIO/LEVEL/SIDE/HANDICAP`. */

import { get } from "../../client/api.js";
import { announce } from "../../lib/announce.js";
import { fill, h, useStyles } from "../../lib/dom.js";
import { choiceCard, choiceGroup, fileButton, form, nameField, radios, showFor, Trouble } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { setTitle } from "../../lib/masthead.js";
import { chosenClock, clockChoice } from "../../online/clocks.js";
import { coachingProposal } from "../../online/coaching.js";
import { chosenReadings, readingChoices } from "../../rules/reading-choices.js";
import { KINDS, makeGame, playerChoices } from "./choices.js";
import { handicapChoice } from "./handicaps.js";
import { upload } from "./upload.js";

/** @import { Offer, ScenarioInfo } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [kind, scenario, bot, chosenSide, chosenHandicap]) {
  /** @type {[Offer, void]} */
  const [offer] = await Promise.all([get("api/offer"), useStyles(new URL("../lobby.css", import.meta.url))]);
  const kinds = KINDS.filter((each) => offer.kinds.includes(each));
  const { opponent, level, side } = playerChoices(offer, kinds, kind, { bot, side: chosenSide });
  const name = h("fieldset", {}, nameField(offer.name_length));
  showFor(opponent, name, ["online"]);
  const questions = h("div", { class: "stack" });
  const readings = h("details", { class: "lobby-readings" }, h("summary", {}, t("readings.title")), questions);
  const [handicap, followReadings] = [handicapChoice(chosenHandicap), askReadings(offer, questions)];
  const scenarios = scenarioChoice(offer, scenario, (chosen) => {
    handicap.follow(chosen);
    followReadings(chosen);
  });
  const fields = [
    opponent,
    level,
    name,
    scenarios,
    side,
    handicap.element,
    clockChoice(opponent, offer),
    coachingProposal(opponent),
    optionChoices(offer),
    readings,
  ];
  setTitle(t("lobby.new-game"));
  root.append(
    h("div", { class: "page lobby-form" }, h("h1", {}, t("lobby.new-game")), form(fields, t("lobby.start"), start)),
  );
}

/** @param {FormData} answers */
async function start(answers) {
  const rules = { options: answers.getAll("options"), readings: chosenReadings(answers) };
  const terms = { clock: chosenClock(answers), coaching: answers.has("coaching") };
  await makeGame("api/games", { ...Object.fromEntries(answers), ...rules, ...terms });
}

/**
 * The readings follow the chosen scenario, but for those that the player has set himself.
 * @param {Offer} offer
 * @param {HTMLElement} questions
 * @returns {(scenario: ScenarioInfo) => void}
 */
function askReadings(offer, questions) {
  const set = new FormData();
  questions.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) set.set(target.name, target.value);
  });
  return ({ readings }) => fill(questions, readingChoices(offer.readings, { ...readings, ...chosenReadings(set) }));
}

/**
 * @param {Offer} offer
 * @param {string} chosen
 * @param {(scenario: ScenarioInfo) => void} onChoice
 */
function scenarioChoice(offer, chosen, onChoice) {
  const choices = offer.scenarios.map(({ id, title, description }) => ({ value: id, label: title, note: description }));
  const group = radios(t("lobby.scenario"), "scenario", choices, chosen);
  const cards = group.lastElementChild;
  const trouble = new Trouble();
  /** @type {HTMLElement | undefined} */
  let own;
  const known = [...offer.scenarios];
  const choose = () => {
    const id = group.querySelector(":checked")?.getAttribute("value");
    onChoice(known.find((each) => each.id === id) ?? known[0]);
  };
  group.addEventListener("change", choose);
  choose();

  /** @param {File} file */
  async function add(file) {
    /** @type {ScenarioInfo} */
    const uploaded = await upload("api/scenarios", file, offer.scenario_bytes);
    const { id, title, days } = uploaded;
    const note = t("lobby.scenario.own", { file: file.name, count: days });
    own?.remove();
    own = choiceCard("radio", "scenario", { value: id, label: title, note }, true);
    cards?.append(own);
    known.push(uploaded);
    choose();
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
