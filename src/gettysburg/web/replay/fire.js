// Fields of fire in the replay: all of them, or those of the block that is pointed at.

import { askGame } from "../client/games.js";
import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Board } from "../board/board.js" */
/** @import { Pieces, Spot } from "../board/types.js" */
/** @import { Fire, Holder } from "../client/types.js" */

export class FieldsOfFire {
  button = h("button", { type: "button", "aria-pressed": false, onclick: () => this.#toggle() }, t("replay.fire"));
  /** @type {Holder[]} */
  #holders = [];
  /** The server works them out, once they are wanted. @type {Promise<Fire> | null} */
  #fire = null;
  /** @type {number | null} */
  #pointed = null;

  /** @param {string} id the game's @param {Board} board */
  constructor(id, board) {
    this.id = id;
    this.board = board;
  }

  /** @param {Pieces} pieces */
  show({ blocks }) {
    const holders = blocks.flatMap(({ side, position, front, stance }) =>
      position !== null && front !== null && stance === "standing" ? [{ side, position, front }] : [],
    );
    if (JSON.stringify(holders) === JSON.stringify(this.#holders)) return;
    this.#holders = holders;
    this.#fire = null;
    this.#draw();
  }

  /** @param {Spot | null} spot */
  point(spot) {
    const pointed = spot?.block?.position ?? null;
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    this.#draw();
  }

  #toggle() {
    this.button.ariaPressed = String(this.button.ariaPressed === "false");
    this.#draw();
  }

  #draw = reporting(async () => {
    const all = () => this.button.ariaPressed === "true";
    if (!all() && this.#pointed === null) return this.board.overlay({ fire: null });
    this.#fire ??= askGame("POST", this.id, "fire", { holders: this.#holders });
    const asked = this.#fire;
    const { fire } = await asked;
    if (asked !== this.#fire) return;
    this.board.overlay({ fire: fire.filter(({ position }) => all() || position === this.#pointed) });
  });
}
