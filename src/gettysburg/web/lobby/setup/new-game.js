/** The form that starts a game. Its address may hold the first answers: `#/new/KIND/SCENARIO/LEVEL/SIDE/HANDICAP`. */

import { get } from "../../client/api.js";
import { h, useStyles } from "../../lib/dom.js";
import { form } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { setTitle } from "../../lib/masthead.js";
import { makeGame, playerChoices, seatingOf } from "./choices.js";
import { KEPT } from "./own-scenarios.js";
import { chosenRules, termsQuestions } from "./terms.js";

/** @import { Offer } from "../../client/types.js" */
/** @import { Chosen } from "../../lib/forms.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [kind, scenario, bot, side, handicap]) {
  /** @type {[Offer, void]} */
  const [offer] = await Promise.all([get("api/offer"), useStyles(new URL("../lobby.css", import.meta.url))]);
  const isUploaded = scenario && !scenario.startsWith(KEPT) && !offer.scenarios.some(({ id }) => id === scenario);
  const questions = termsQuestions(offer, isUploaded ? [await get(`api/scenarios/${scenario}`)] : []);

  /** @param {Chosen} chosen @param {(change: Chosen) => void} choose */
  function fields(chosen, choose) {
    const { opponent, level, watching, name, side, terms } = playerChoices(offer, chosen);
    const { scenario, handicap, rules } = questions(chosen, choose);
    return [opponent, level, watching, name, scenario, side, handicap, terms, rules];
  }

  const first = { kind: offer.kinds.find((each) => each === kind) ?? "computer", scenario, bot, side, handicap };
  setTitle(t("lobby.new-game"));
  root.append(
    h(
      "div",
      { class: "page lobby-form" },
      h("h1", {}, t("lobby.new-game")),
      form(fields, t("lobby.start"), start, first),
    ),
  );
}

/** @param {FormData} answers */
async function start(answers) {
  await makeGame("api/games", { ...seatingOf(answers), ...chosenRules(answers) });
}
