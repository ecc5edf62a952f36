// For each step of rules/steps.py, what the player may click. An offer is made from the legal actions alone: it holds no rule.

import { t } from "../../lib/i18n.js";
import { parseAction } from "../actions.js";
import { amongPositions, artillery, loss } from "./combat.js";
import { duration, fieldWorks, forgo, nightChoice, objectives, orders, remove, returns } from "./command.js";
import { attacks, column, leader } from "./declaration.js";
import { destination, marches, reinforcements, withdrawals } from "./moves.js";

/** @import { ScenarioData } from "../../client/types.js" */
/** @import { Moment, Offer, Playable, Selection } from "../types.js" */

/** @type {Record<string, (moment: Moment) => Offer>} */
const OFFERS = {
  "set-up": destination(),
  duration,
  "night-choice": nightChoice,
  remove,
  forgo,
  "night-withdraw": returns,
  "tray-limit": returns,
  withdrawals,
  "withdraw-to": destination("withdraw"),
  attacks,
  leader,
  column,
  "defensive-artillery": artillery,
  "attacking-artillery": artillery,
  aim: amongPositions("aim", (position) => t("play.aim", { position })),
  hits: amongPositions("hit", (position) => t("play.hit", { position })),
  loss,
  "combat-order": amongPositions("fight", (position) => t("play.fight", { position })),
  "defending-leader": leader,
  retreats: withdrawals,
  "retreat-to": destination("withdraw"),
  "no-attack": returns,
  reinforcements,
  "road-to": destination(),
  "field-to": destination(),
  marches,
  "march-to": destination("march"),
  "field-works": fieldWorks,
  "night-cut": returns,
  orders,
  "pay-withdraw": returns,
  "pay-hold": returns,
  objectives,
};

/** @param {Playable} presentation @param {Selection} selection @param {ScenarioData} scenario @param {Moment["geometry"]} geometry @returns {Offer} */
export function offerFor({ view, preview, legal, earlier, can_undo, shortcuts = null }, selection, scenario, geometry) {
  if (!legal.length) return {};
  const actions = { legal: legal.map(parseAction), earlier: earlier.map(parseAction), canUndo: can_undo };
  const { names } = scenario;
  return OFFERS[view.step]({ view, preview, ...actions, shortcuts, selection, scenario, names, geometry });
}
