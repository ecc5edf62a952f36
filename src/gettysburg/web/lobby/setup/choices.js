/** The questions about who plays, which every way of starting a game asks. */

import { post } from "../../client/api.js";
import { keep, setNew } from "../../client/keyring.js";
import { takeSeat } from "../../client/seats.js";
import { choiceCard, choiceGroup, nameField, onlyIf, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { coachingProposal } from "../../online/coaching.js";
import { rememberViewpoint, usualViewpoint, VIEWPOINTS } from "../../watch/viewpoint.js";
import { noteGames } from "../my-games/list.js";
import { chosenClock, clockChoice } from "./clocks.js";

/** @import { Kind, Offer, Seat } from "../../client/types.js" */
/** @import { Chosen } from "../../lib/forms.js" */

/** @type {Kind[]} */
export const KINDS = ["computer", "screen", "online", "watch"];
const USUAL_LEVEL = "captain";

/** Each question shows only where it applies. @param {Offer} offer @param {Chosen} chosen */
export function playerChoices(offer, chosen) {
  const { kind, side } = chosen;
  const kinds = KINDS.filter((each) => offer.kinds.includes(each));
  const sides = SIDES.map((value) => ({ value, label: t(`side.${value}`), note: t(`lobby.side.${value}.note`) }));
  const viewpoints = VIEWPOINTS.map((value) => ({ value, label: t(`watch.viewpoint.${value}`) }));
  /** @type {(legend: string, name: string) => HTMLElement} */
  const level = (legend, name) => radios(legend, name, described("bot", offer.bots), chosen[name] ?? USUAL_LEVEL);
  return {
    opponent: radios(t("lobby.opponent"), "kind", described("kind", kinds), kind),
    level: onlyIf(kind === "computer", level(t("lobby.level"), "bot")),
    watching: kind === "watch" && [
      SIDES.map((each) => level(t(`watch.level.${each}`), `${each}_bot`)),
      radios(t("watch.viewpoint"), "viewpoint", viewpoints, chosen.viewpoint ?? usualViewpoint()),
    ],
    name: onlyIf(kind === "online", nameField(offer.name_length)),
    side: onlyIf(kind === "computer" || kind === "online", radios(t("lobby.side"), "side", sides, side)),
    terms: onlyIf(kind === "online", clockChoice(offer, chosen.clock), coachingProposal()),
  };
}

/** For a game from another's position. @param {Chosen} chosen @param {boolean} checked */
export function dealChoice({ kind }, checked = kind === "online") {
  const choice = { value: "on", label: t("position.afresh"), note: t(`position.afresh.${kind}`) };
  return choiceGroup(t("position.hidden-facts"), choiceCard("checkbox", "afresh", choice, checked));
}

/** All that is asked about a game from another's position. @param {Offer} offer @param {Chosen} chosen */
export const positionChoices = (offer, chosen) => [
  Object.values(playerChoices(offer, chosen)),
  chosen.kind !== "watch" && dealChoice(chosen),
];

/** The answers, as the server takes them. @param {FormData} answers */
export function seatingOf(answers) {
  const { viewpoint, ...rest } = Object.fromEntries([...answers].map(([name, value]) => [name, String(value)]));
  if (viewpoint) rememberViewpoint(viewpoint);
  return { ...rest, clock: chosenClock(answers), coaching: answers.has("coaching"), afresh: answers.has("afresh") };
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
