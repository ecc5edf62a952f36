// A new game from a phase of a finished one.

import { get } from "../client/api.js";
import { askGame } from "../client/games.js";
import { takeSeat } from "../client/seats.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { playerChoices, sitDown } from "../lobby/setup/choices.js";
import { moment } from "../replay/timeline.js";

/** @import { ScenarioData, Seat, View } from "../client/types.js" */

/** @param {string} id @param {number} phase @param {View} view at its start @param {ScenarioData} scenario */
export async function askToPlayFrom(id, phase, view, scenario) {
  const offer = await get("api/offer");
  const first = { kind: "computer", side: view.to_act ?? undefined };
  /** @param {FormData} answers */
  async function start(answers) {
    const wish = { ...Object.fromEntries(answers), phase };
    /** @type {(secret: string, signal: AbortSignal) => Promise<Seat>} */
    const send = (secret, signal) =>
      askGame("POST", id, "branch", { ...wish, secret }, { signal, query: { once: true } });
    sitDown(await takeSeat(JSON.stringify([id, wish]), send));
  }
  openDialog(
    t("review.play-from"),
    h("p", {}, t(`review.play-from.${view.to_act}`, { moment: moment(view.clock, scenario) })),
    form((chosen) => playerChoices(offer, ["computer", "screen"], chosen), t("lobby.start"), start, first),
  );
}
