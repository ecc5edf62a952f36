/** A dialog that starts a game of a scenario that is already chosen. */

import { get } from "../../client/api.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { makeGame, playerChoices, seatingOf } from "./choices.js";

/** @import { Chosen } from "../../lib/forms.js" */

/**
 * @param {string} title
 * @param {string} intro
 * @param {string} scenario What a request calls it.
 * @param {Chosen} first The answers to start with.
 */
export async function askToPlay(title, intro, scenario, first = {}) {
  const offer = await get("api/offer");
  const questions = form(
    (chosen) => Object.values(playerChoices(offer, chosen)),
    t("lobby.start"),
    (answers) => makeGame("api/games", { ...seatingOf(answers), scenario }),
    { kind: "computer", ...first },
  );
  openDialog(title, h("p", {}, intro), questions);
}
