/** The choice of a handicap, which follows the chosen scenario. */

import { h } from "../../lib/dom.js";
import { onlyIf, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { odds, percent } from "./odds.js";

/** @import { HandicapInfo, ScenarioInfo, SelfPlay } from "../../client/types.js" */

/** @param {ScenarioInfo} scenario @param {string} chosen It stays chosen in every scenario that offers it. */
export function handicapChoice({ handicaps, self_play }, chosen) {
  const none = { value: "", label: t("handicap.none"), note: self_play ? odds(self_play) : undefined };
  const others = handicaps.map((each) => ({
    value: each.id,
    label: t(`handicap.${each.id}`),
    note: effect(each, self_play),
  }));
  const about = h("div", { class: "stack lobby-upload" }, h("small", { class: "muted" }, t("handicap.about")));
  return onlyIf(handicaps.length > 0, radios(t("handicap.legend"), "handicap", [none, ...others], chosen, about));
}

/** @param {HandicapInfo} handicap @param {SelfPlay | null} plain */
function effect({ side, self_play }, plain) {
  if (!self_play || !plain) return t("handicap.unmeasured");
  const [low, high] = side === "union" ? [100 - self_play.high, 100 - self_play.low] : [self_play.low, self_play.high];
  const figures = { rate: percent(self_play, side), low, high, plain: percent(plain, side) };
  const told = t(`handicap.effect.${side}`, figures);
  return low > figures.plain ? told : `${t("handicap.unclear")} ${told}`;
}
