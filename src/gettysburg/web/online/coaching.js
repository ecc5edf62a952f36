// In a game by link, hints and the analysis board are proposed by its maker and agreed to by his guest.

import { h } from "../lib/dom.js";
import { choiceCard, choiceGroup } from "../lib/forms.js";
import { t } from "../lib/i18n.js";

/** @param {string} note */
const card = (note) => choiceCard("checkbox", "coaching", { value: "on", label: t("coaching.allow"), note }, false);

export const coachingProposal = () => choiceGroup(t("coaching.legend"), card(t("coaching.allow.note")));

/** @param {boolean} proposed */
export const coachingAgreement = (proposed) =>
  proposed ? card(t("coaching.agree.note")) : h("p", {}, t("coaching.off"));
