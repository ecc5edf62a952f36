/** What to try next, from the player's latest results. */

import { SIDES } from "../lib/sides.js";
import { percent } from "./setup/odds.js";

/** @import { GameResult, Offer, ScenarioInfo, SideName } from "../client/types.js" */
/** @typedef {{ scenario: string, bot: string, side: SideName, handicap?: string }} Setting */
/** @typedef {{ why: string, game?: Setting }} Suggestion With no game, it is the puzzles. */

/** From the shortest to the longest, after the set pieces. */
const BATTLES = ["first-day", "second-day", "gettysburg"];

/** @param {Setting} setting */
export const formFor = ({ scenario, bot, side, handicap = "" }) =>
  `#/new/computer/${scenario}/${bot}/${side}/${handicap}`;

/** Weakest first. To beat `random` shows nothing. @param {Offer} offer */
export const levelsOf = (offer) => offer.bots.filter((bot) => bot !== "random");

/** @param {GameResult} result */
export const wasHelped = ({ handicap, side }) => Boolean(handicap?.startsWith(side));

/** @param {GameResult[]} results the latest first @param {Offer} offer */
export function usualLevel(results, offer) {
  const levels = levelsOf(offer);
  return results.find(({ bot }) => levels.includes(bot))?.bot ?? levels[0];
}

/**
 * @param {GameResult[]} results the latest first
 * @param {Offer} offer
 * @param {boolean} puzzlesLeft
 * @returns {Suggestion}
 */
export function suggestion(results, offer, puzzlesLeft) {
  const levels = levelsOf(offer);
  const course = [...offer.scenarios.filter((each) => each.set_piece).map(({ id }) => id), ...BATTLES];
  const bot = usualLevel(results, offer);
  const [last, earlier] = results.filter((each) => each.bot === bot);
  if (!last) return { why: "first", game: { scenario: course[0], bot, side: "union" } };

  const wins = results.filter((each) => each.won && !wasHelped(each));
  const unwon = (/** @type {GameResult[]} */ among) => course.find((id) => !among.some((win) => win.scenario === id));
  const here = wins.filter((win) => win.bot === bot);
  const fresh = unwon(wins) ?? unwon(here) ?? course[course.length - 1];
  const { side } = last;
  const again = { scenario: course.includes(last.scenario) ? last.scenario : fresh, bot, side };
  const [easier, harder] = [-1, 1].map((step) => levels[levels.indexOf(bot) + step]);

  if (last.won) {
    if (wasHelped(last)) return { why: "unaided", game: again };
    const other = SIDES.find((each) => !here.some((win) => win.side === each));
    if (other) return { why: "other-side", game: { scenario: fresh, bot, side: other } };
    if (harder) return { why: "next-level", game: { scenario: fresh, bot: harder, side } };
    const longer = unwon(here);
    return longer ? { why: "longer", game: { scenario: longer, bot, side } } : { why: "again", game: again };
  }
  if (wasHelped(last) && easier) return { why: "easier", game: { ...again, bot: easier } };
  const handicap = bestHandicap(offer.scenarios, again);
  if (earlier && !earlier.won && !wasHelped(last) && handicap) return { why: "handicap", game: { ...again, handicap } };
  return puzzlesLeft ? { why: "puzzles" } : { why: "again", game: again };
}

/** The one that helps the player most, as measured. @param {ScenarioInfo[]} scenarios @param {Setting} setting */
function bestHandicap(scenarios, { scenario, side }) {
  const own = scenarios.find(({ id }) => id === scenario)?.handicaps.filter((each) => each.side === side) ?? [];
  const rates = own.map(({ self_play }) => (self_play ? percent(self_play, side) : 0));
  return own[rates.indexOf(Math.max(...rates))]?.id;
}
