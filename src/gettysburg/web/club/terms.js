/** The terms of an open seat or a league: asking for them, and telling them. */

import { newSecret } from "../client/keyring.js";
import { h } from "../lib/dom.js";
import { choiceCard, choiceGroup, form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { chosenClock, clockChoice } from "../lobby/setup/clocks.js";
import { chosenRules, termsQuestions } from "../lobby/setup/terms.js";
import { aboutClock } from "../online/time.js";

/** @import { Offer, TermsView } from "../client/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Chosen } from "../lib/forms.js" */

/** @param {TermsView} terms */
export function aboutTerms({ clock, options, coaching }) {
  const names = options.map((option) => t(`option.${option}`)).join(", ");
  const sentences = [
    clock ? aboutClock(clock) : t("club.terms.no-clocks"),
    names && t("online.options", { options: names }),
    coaching && t("club.terms.coaching"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * A form that asks its own questions, and then for the terms.
 * @param {Offer} offer
 * @param {string} title It also labels the button.
 * @param {(chosen: Chosen, choose: (change: Chosen) => void) => Child} own
 * @param {(terms: { id: string }, answers: FormData) => Promise<unknown>} submit The id is the same if it is sent again.
 */
export function termsForm(offer, title, own, submit) {
  const [questions, id] = [termsQuestions(offer), newSecret().slice(0, 12)];
  const coaching = { value: "on", label: t("coaching.allow"), note: t("club.terms.coaching.note") };

  /** @param {Chosen} chosen @param {(change: Chosen) => void} choose */
  function fields(chosen, choose) {
    const { scenario, handicap, rules } = questions(chosen, choose);
    return [
      own(chosen, choose),
      scenario,
      clockChoice(offer, chosen.clock),
      handicap,
      choiceGroup(t("coaching.legend"), choiceCard("checkbox", "coaching", coaching, false)),
      rules,
    ];
  }

  /** @param {FormData} answers */
  function send(answers) {
    const play = { clock: chosenClock(answers), coaching: answers.has("coaching") };
    return submit({ ...Object.fromEntries(answers), ...chosenRules(answers), ...play, id }, answers);
  }

  return h("section", { class: "lobby-form" }, h("h2", {}, title), form(fields, title, send, { clock: "days" }));
}
