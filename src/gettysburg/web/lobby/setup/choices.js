/** The questions that both a new game and an opened save ask. */

import { post } from "../../client/api.js";
import { keep, setNew } from "../../client/keyring.js";
import { takeSeat } from "../../client/seats.js";
import { onlyIf, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { noteGames } from "../my-games/list.js";

/** @import { Kind, Offer, Seat } from "../../client/types.js" */
/** @import { Chosen } from "../../lib/forms.js" */

/** @type {Kind[]} */
export const KINDS = ["computer", "screen", "online"];

/**
 * Who plays, the computer's level and the player's side. The last two show only where they apply.
 * @param {Offer} offer
 * @param {Kind[]} kinds
 * @param {Chosen} chosen
 */
export function playerChoices(offer, kinds, { kind, bot, side }) {
  const sides = SIDES.map((value) => ({ value, label: t(`side.${value}`), note: t(`lobby.side.${value}.note`) }));
  const levels = described("bot", offer.bots);
  return [
    radios(t("lobby.opponent"), "kind", described("kind", kinds), kind),
    onlyIf(kind === "computer", radios(t("lobby.level"), "bot", levels, bot ?? "captain")),
    onlyIf(kind !== "screen", radios(t("lobby.side"), "side", sides, side)),
  ];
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
  noteGames(true);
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
