/** The measured odds of a scenario, in words. */

import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";

/** @import { SelfPlay, SideName } from "../../client/types.js" */

/** A side that wins fewer games in a hundred than this is told so. */
const UPHILL = 30;

/** @param {SelfPlay} figures @param {SideName} side */
export function percent({ games, confederate_wins }, side) {
  const confederate = Math.round((100 * confederate_wins) / games);
  return side === "union" ? 100 - confederate : confederate;
}

/** @param {SelfPlay} figures */
export function odds(figures) {
  const [union, confederate] = SIDES.map((side) => percent(figures, side));
  const uphill = SIDES.filter((side) => percent(figures, side) < UPHILL).map((side) => t(`short.uphill.${side}`));
  return [...uphill, t("short.odds", { union, confederate, games: figures.games })].join(" ");
}
