/** Opening a downloaded game. */

import { takeSeat } from "../../client/seats.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { fileButton, form } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { positionChoices, seatingOf, sitDown } from "./choices.js";
import { upload } from "./upload.js";

/** @import { Offer } from "../../client/types.js" */

/** @param {Offer} offer */
export function openSaveButton(offer) {
  return fileButton(t("lobby.save.choose"), ".json", (file) => askWhoPlays(offer, file));
}

/**
 * A finished game needs no players, and opens as its replay.
 * @param {Offer} offer
 * @param {File} file
 */
async function askWhoPlays(offer, file) {
  const { players, isOver } = await summaryOf(file, offer.save_bytes);
  /** @param {FormData} answers */
  async function open(answers) {
    const seating = seatingOf(answers);
    const query = { ...seating, clock: JSON.stringify(seating.clock) };
    // A large file on a slow line may take any time, so it is sent without a limit.
    const send = (/** @type {string} */ secret) =>
      upload("api/saves", file, offer.save_bytes, { secret, query: { ...query, once: true } });
    const seat = await takeSeat(JSON.stringify([file.name, file.lastModified, query]), send);
    if (isOver) location.assign(`#/replay/${seat.id}`);
    else sitDown(seat);
  }
  const questions = form(
    (chosen) => h("div", { class: "stack", hidden: isOver }, positionChoices(offer, chosen)),
    t("lobby.save.open"),
    open,
    players,
  );
  openDialog(t("lobby.save.title"), h("p", { class: "muted" }, file.name), questions);
  if (isOver) questions.requestSubmit();
}

/**
 * Who was playing, if the save says. What is wrong with a file is told when it is sent.
 * @param {File} file
 * @param {number} limit In bytes.
 */
async function summaryOf(file, limit) {
  const save = file.size <= limit ? await new Response(file).json().catch(() => null) : null;
  const { kind, side, bot } = save?.extras ?? {};
  return {
    players: { kind: kind === "computer" ? kind : "screen", side, bot },
    isOver: Boolean(save?.checkpoints?.at?.(-1)?.state?.outcome),
  };
}
