/** Opening a downloaded game. */

import { takeSeat } from "../../client/seats.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { fileButton, form } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { playerChoices, sitDown } from "./choices.js";
import { upload } from "./upload.js";

/** @import { Offer } from "../../client/types.js" */

/** @param {Offer} offer */
export function openSaveButton(offer) {
  return fileButton(t("lobby.save.choose"), ".json", (file) => askWhoPlays(offer, file));
}

/**
 * A save holds the battle, and not who was playing it.
 * @param {Offer} offer
 * @param {File} file
 */
function askWhoPlays(offer, file) {
  /** @param {FormData} answers */
  async function open(answers) {
    const query = Object.fromEntries([...answers].map(([name, value]) => [name, String(value)]));
    // A large file on a slow line may take any time, so it is sent without a limit.
    const send = (/** @type {string} */ secret) =>
      upload("api/saves", file, offer.save_bytes, { secret, query: { ...query, once: true } });
    sitDown(await takeSeat(JSON.stringify([file.name, file.lastModified, query]), send));
  }
  openDialog(
    t("lobby.save.title"),
    h("p", { class: "muted" }, file.name),
    form((chosen) => playerChoices(offer, ["screen", "computer"], chosen), t("lobby.save.open"), open, {
      kind: "screen",
    }),
  );
}
