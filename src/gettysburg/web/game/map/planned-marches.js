// Planned marches on the map: the lasting orders, and what the group would do if the spot that is pointed at were picked.

import { usesKeys } from "../../board/input/keyboard.js";
import { ApiError } from "../../client/api.js";
import { announce } from "../../lib/announce.js";
import { t } from "../../lib/i18n.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Spot } from "../../board/types.js" */
/** @import { GroupMarch, Leg, Names } from "../../client/types.js" */
/** @import { Commands, Offer } from "../types.js" */

export class PlannedMarches {
  /** @type {Offer} */
  #offer = {};
  /** @type {Spot | null} */
  #spot = null;
  /** By wish, for this offer. @type {Map<string, Leg[]>} */
  #known = new Map();
  #asking = false;
  /** @type {Leg[] | undefined} */
  #drawn;

  /** @param {Board} board @param {Names} names @param {Commands} commands */
  constructor(board, names, commands) {
    this.board = board;
    this.names = names;
    this.commands = commands;
  }

  /** @param {Offer} offer */
  show(offer) {
    this.#offer = offer;
    this.#known = new Map();
    this.#drawn = undefined;
    this.#draw(NONE);
    this.point(this.#spot);
  }

  /** @param {Spot | null} spot */
  point(spot) {
    this.#spot = spot;
    const wish = this.#offer.wish?.(spot);
    const legs = wish ? this.#known.get(JSON.stringify(wish)) : NONE;
    if (legs) this.#draw(legs);
    else if (wish) this.#ask(wish);
  }

  /** While a button is pointed at. @param {Leg[] | undefined} legs */
  glance(legs) {
    if (legs) this.#draw(legs);
    else this.point(this.#spot);
  }

  /** One at a time, so that a sweep of the mouse asks only about where it comes to rest. @param {GroupMarch} wish */
  async #ask(wish) {
    if (this.#asking) return;
    const known = this.#known;
    this.#asking = true;
    try {
      known.set(JSON.stringify(wish), (await this.commands.plan?.(wish))?.legs ?? NONE);
    } catch (error) {
      // The game has moved on, or the line is down. A click would say so.
      if (!(error instanceof ApiError)) throw error;
      known.set(JSON.stringify(wish), NONE);
    } finally {
      this.#asking = false;
    }
    this.point(this.#spot);
  }

  /** @param {Leg[]} legs */
  #draw(legs) {
    if (legs === this.#drawn) return;
    this.#drawn = legs;
    const others = (this.#offer.legs ?? []).filter(({ block }) => legs.every((leg) => leg.block !== block));
    this.board.overlay({ legs: [...others, ...legs] });
    if (legs.length && usesKeys() && this.board.element.isConnected) announce(legs.map(this.#inWords, this).join(" "));
  }

  /** @param {Leg} leg */
  #inWords({ block, position, front, goal }) {
    const slots = { block: this.names.blocks[block], place: this.board.names.facing(position, front) };
    return goal ? t("play.leg.onward", slots) : t("play.leg", slots);
  }
}

/** @type {Leg[]} */
const NONE = [];
