/** The questions that both a new game and an opened save ask. */

import { post } from "../../client/api.js";
import { keep, setNew } from "../../client/keyring.js";
import { takeSeat } from "../../client/seats.js";
import { radios, showFor } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";

/** @import { Kind, Offer, Seat } from "../../client/types.js" */

/** @type {Kind[]} */
export const KINDS = ["computer", "screen", "online"];

/**
 * Who plays, the computer's level and the player's side. The last two show only where they apply.
 * @param {Offer} offer
 * @param {Kind[]} kinds
 * @param {string} chosen
 * @param {{ bot?: string, side?: string }} preset
 */
export function playerChoices(offer, kinds, chosen, preset = {}) {
  const opponent = radios(t("lobby.opponent"), "kind", described("kind", kinds), chosen);
  const level = radios(t("lobby.level"), "bot", described("bot", offer.bots), preset.bot ?? "captain");
  const sides = SIDES.map((value) => ({
    value,
    label: t(`side.${value}`),
    note: t(`lobby.side.${value}.note`),
  }));
  const side = radios(t("lobby.side"), "side", sides, preset.side);
  showFor(opponent, level, ["computer"]);
  showFor(opponent, side, ["computer", "online"]);
  return { opponent, level, side };
}

/**
 * Makes a game, once however often the request is sent, and goes to it.
 * @param {string} path
 * @param {object} wish
 */
export async function makeGame(path, wish) {
  /** @type {(secret: string, signal: AbortSignal) => Promise<Seat>} */
  const send = (secret, signal) => post(path, wish, { secret, signal, query: { once: true } });
  sitDown(await takeSeat(JSON.stringify([path, wish]), send));
}

/** On a host, the game opens with the link to its seat. @param {Seat} seat */
export function sitDown(seat) {
  keep(seat);
  setNew(seat.secret, true);
  location.assign(`#/game/${seat.id}`);
}

/**
 * @param {string} topic
 * @param {string[]} values
 */
function described(topic, values) {
  return values.map((value) => ({
    value,
    label: t(`lobby.${topic}.${value}`),
    note: t(`lobby.${topic}.${value}.note`),
  }));
}
