// The way from the lessons into a real game.

import { reporting } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { makeGame } from "../lobby/setup/choices.js";

/** @import { Course } from "./types.js" */

/** One for each side. @param {Course} course @param {boolean} primary */
export const firstGameButtons = ({ game: { scenario, bot } }, primary) =>
  SIDES.map((side) => {
    const start = reporting(() => makeGame("api/games", { kind: "computer", bot, scenario, side }));
    const look = primary && side === "union" ? "primary" : null;
    return h(
      "button",
      { type: "button", class: look, "data-side": side, "data-once": true, onclick: start },
      t(`tutorial.play.${side}`),
    );
  });
