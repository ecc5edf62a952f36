/** The questions on what is played: the scenario, which may be the player's own, a handicap, and the rules. */

import { LATEST_REVISION } from "../../client/constants.js";
import { announce } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { choiceCard, choiceGroup, ErrorBox, fileButton, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { chosenReadings, readingChoices } from "../../rules/reading-choices.js";
import { handicapChoice } from "./handicaps.js";
import { OwnScenarios } from "./own-scenarios.js";
import { upload } from "./upload.js";

/** @import { Offer, ScenarioInfo } from "../../client/types.js" */
/** @import { Chosen } from "../../lib/forms.js" */

/**
 * Make one for each form. What it gives draws the questions from the answers so far.
 * @param {Offer} offer
 * @param {ScenarioInfo[]} own The scenario that the player has uploaded.
 */
export function termsQuestions(offer, own = []) {
  const uploadError = new ErrorBox();
  const library = new OwnScenarios(uploadError);

  /**
   * No scenario is chosen until the file is accepted, so a game never starts with another in its place.
   * @param {File} file
   * @param {(change: Chosen) => void} choose
   */
  async function add(file, choose) {
    own = [];
    choose({ scenario: null });
    /** @type {ScenarioInfo} */
    const uploaded = await upload("api/scenarios", file, offer.scenario_bytes);
    own = [{ ...uploaded, description: t("lobby.scenario.own", { file: file.name, count: uploaded.days }) }];
    choose({ scenario: uploaded.id });
    announce(t("lobby.scenario.chosen", { title: uploaded.title }));
  }

  /** @param {Chosen} chosen @param {(change: Chosen) => void} choose */
  return (chosen, choose) => {
    const scenarios = [...offer.scenarios, ...own];
    const scenario = [...library.sent, ...scenarios].findLast(({ id }) => id === chosen.scenario) ?? scenarios[0];
    const cards = scenarios.map((each) => ({ value: each.id, label: each.title, note: scenarioNote(each) }));
    cards.push(...library.cards(chosen, choose));
    const onFile = (/** @type {File} */ file) => uploadError.attempt(() => add(file, choose));
    // The readings follow the scenario, but for those that the player has set himself.
    const readings = { ...scenario.readings, ...chosenReadings(Object.entries(chosen)) };
    return {
      scenario: radios(t("lobby.scenario"), "scenario", cards, chosen.scenario, uploadRow(onFile, uploadError)),
      handicap: handicapChoice(scenario, chosen.handicap ?? ""),
      rules: [
        optionChoices(offer, scenario),
        h(
          "details",
          { class: "lobby-readings" },
          h("summary", {}, t("readings.title")),
          h("div", { class: "stack" }, readingChoices(offer.readings, readings)),
        ),
      ],
    };
  };
}

/** @param {FormData} answers */
export const chosenRules = (answers) => ({ options: answers.getAll("options"), readings: chosenReadings(answers) });

/** @param {(file: File) => unknown} onFile @param {ErrorBox} error */
function uploadRow(onFile, error) {
  const button = fileButton(t("lobby.scenario.upload"), ".toml", onFile);
  const editor = h("a", { class: "button", href: "#/editor" }, t("editor.title"));
  const hint = h("small", { class: "muted" }, t("lobby.scenario.upload.note"));
  return h("div", { class: "stack lobby-upload" }, h("div", { class: "row" }, button, editor, hint), error.element);
}

/** @param {ScenarioInfo} scenario */
function scenarioNote({ description, revision }) {
  return revision < LATEST_REVISION ? `${description} ${t("revision.scenario", { revision })}` : description;
}

/** @param {Offer} offer @param {ScenarioInfo} scenario */
function optionChoices(offer, scenario) {
  const cards = offer.options.map((value) => {
    const choice = { value, label: t(`option.${value}`), note: t(`option.${value}.description`) };
    return choiceCard("checkbox", "options", choice, scenario.options.includes(value));
  });
  return choiceGroup(t("lobby.options"), cards);
}
