/** Choosing what to export, from a replay or from a game that goes on. */

import { askGame } from "../client/games.js";
import { toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fileStem, saveFile } from "../lib/download.js";
import { choiceCard, form, onlyIf, radios } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { animationFile, finishReview, reportFile } from "./files.js";
import { mapPicture } from "./map-picture.js";
import { pngOf } from "./raster.js";

/** @import { Progress } from "./files.js" */

/**
 * @typedef {object} Source
 * @property {string} id
 * @property {string} title With `moment`, it names the pictures' files.
 * @property {string} moment The one that the map shows.
 * @property {Element | null} board
 * @property {boolean} over
 * @property {string} viewer Once the game is over, "all" too.
 * @property {() => Promise<void>} [ready] Waits for the notes to be stored. With it, the game itself is on offer.
 */

const REPORTS = ["html", "markdown", "bgg"];

/** @param {Source} source */
export function showExports({ id, title, moment, board, over, viewer, ready }) {
  const kinds = [...REPORTS, ...(board ? ["png"] : []), "gif", ...(ready ? ["save"] : [])];
  const choices = kinds.map((value) => ({ value, label: t(`export.${value}`), note: t(`export.${value}.note`) }));
  const review = { value: "yes", label: t("export.review"), note: t("export.review.note") };
  const query = over ? { viewer } : { seat: viewer === "spectator" ? undefined : viewer };
  const status = h("label", { class: "row", hidden: true });

  /** @param {string} label @returns {Progress} */
  function begin(label) {
    const bar = h("progress", {});
    status.replaceChildren(label, bar);
    status.hidden = false;
    return (share) => {
      if (!dialog.open) throw new DOMException("The dialog was closed.", "AbortError");
      bar.value = share;
    };
  }

  /** @param {string} kind @param {boolean} reviewed @returns {Promise<File>} */
  async function make(kind, reviewed) {
    if (board && kind === "png") return pngOf(await mapPicture(board), fileName(`${title} ${moment}`, kind));
    if (kind === "gif") return animationFile(id, query, fileName(title, kind), begin(t("export.working")));
    await ready?.();
    if (kind === "save") return askGame("GET", id, "download");
    if (reviewed) await finishReview(id, begin(t("export.reviewing")));
    return reportFile(id, { ...query, format: kind, review: reviewed }, begin(t("export.working")));
  }

  /** @param {FormData} answers */
  async function submit(answers) {
    try {
      const file = await make(String(answers.get("kind")), answers.has("review"));
      if (!dialog.open) return;
      saveFile(file);
      dialog.close();
      toast(t("export.done", { name: file.name }));
    } catch (error) {
      if (dialog.open) throw error;
    } finally {
      status.hidden = true;
    }
  }

  /** @param {import("../lib/forms.js").Chosen} chosen */
  const fields = ({ kind = "html" }) => [
    radios(t("export.what"), "kind", choices, kind),
    onlyIf(viewer === "all" && REPORTS.includes(kind ?? ""), choiceCard("checkbox", "review", review, true)),
    viewer !== "all" && kind !== "save" && h("p", { class: "muted" }, t(`export.seen-by.${viewer}`)),
    status,
  ];
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("export.title"), form(fields, t("export.submit"), submit));
}

/** @param {string} words @param {string} suffix */
const fileName = (words, suffix) => `${fileStem(`gettysburg ${words}`)}.${suffix}`;
