/**
 * One link to all of a browser's games. The server keeps their secrets, sealed with the link's own.
 *
 * Following such a link only reads it. If it also took in this browser's seats, an opponent could get them by sending his.
 */

import { get, request } from "../../client/api.js";
import { adoptClubs } from "../../client/clubs.js";
import { allSecrets, newSecret } from "../../client/keyring.js";
import { adoptSeats } from "../../client/seats.js";
import { reporting, toast } from "../../lib/announce.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { form } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { linkBox, loopbackWarning } from "./link-box.js";

const STORED = "gettysburg.keyring";

export function allGamesButton() {
  return h("button", { type: "button", onclick: reporting(showLink) }, t("online.all-games"));
}

async function showLink() {
  const secret = recall(STORED) ?? newSecret();
  remember(STORED, secret);
  await updateAllGamesLink();
  const dialog = openDialog(t("online.all-games"), linkBox("games", secret), loopbackWarning());
  dialog.querySelector(".online-link")?.querySelector("button")?.focus();
}

/** For where there is no address bar. */
export function openLinkButton() {
  function onclick() {
    const field = () =>
      h("label", { class: "form-field" }, t("online.open-link.paste"), h("input", { name: "link", required: true }));
    const follow = async (/** @type {FormData} */ answers) => {
      location.hash = String(answers.get("link")).replace(/^[^#]*#?/, "") || "/no-link";
    };
    openDialog(t("online.open-link"), form(field, t("online.open-link"), follow));
  }
  return h("button", { type: "button", onclick }, t("online.open-link"));
}

/** Brings the link up to date with this browser's games, if it was ever asked for. */
export async function updateAllGamesLink() {
  const secret = recall(STORED);
  if (secret) await request("PUT", "api/keyring", { secrets: allSecrets() }, { secret });
}

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [secret = ""]) {
  /** @type {import("../../client/types.js").Keyring} */
  const { secrets } = await get("api/keyring", { secret });
  const [count] = await Promise.all([adoptSeats(secrets), adoptClubs(secrets)]);
  if (!root.isConnected) return;
  location.replace("#/");
  toast(t("online.all-games.brought", { count }));
}
