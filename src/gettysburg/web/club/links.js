/** A club's three links: the one to join by, a member's and the organiser's. Showing them, and following the last two. */

import { ApiError } from "../client/api.js";
import { heldClubs } from "../client/clubs.js";
import { isNew, keepClubSecret, ownMemberSecret, setNew, setOwnMemberSecret } from "../client/keyring.js";
import { adoptSeats } from "../client/seats.js";
import { reporting } from "../lib/announce.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { notificationSwitch } from "../online/notifications.js";
import { linkBox, loopbackWarning } from "../online/seats/link-box.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { JoinLink } from "../client/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** A secret is shown once unasked, since it is its owner's only way back. @param {ClubAccess} club */
export function showNewLinks(club) {
  const [member, organiser] = [club.member, club.organiser].map((secret) => (isNew(secret) ? secret : null));
  if (member || organiser) showOwnLinks({ member, organiser }, t("club.keep"));
}

/** @param {Pick<ClubAccess, "member" | "organiser">} secrets */
export function showOwnLinks({ member, organiser }, title = t("club.links")) {
  const boxes = [organiser && linkBox("organiser", organiser), member && linkBox("member", member)];
  showBoxes(title, [boxes, member && notificationSwitch()]).addEventListener("close", () => {
    for (const secret of [member, organiser]) setNew(secret, false);
  });
}

/** @param {ClubAccess} club */
export async function showInvitation(club) {
  /** @type {JoinLink} */
  const { secret, number } = await club.organise("GET", "join-link");

  async function replace() {
    const question = { title: t("club.replace.title"), message: t("club.replace.warning"), confirm: t("club.replace") };
    if (!(await ask({ ...question, danger: true }))) return;
    await club.organise("POST", "join-link", { number });
    dialog.close();
    await showInvitation(club);
  }

  const replacing = h("button", { type: "button", onclick: reporting(replace) }, t("club.replace"));
  const dialog = showBoxes(t("club.invite"), linkBox("club-join", club.id, secret), replacing);
}

/** @param {string} title @param {Child} boxes @param {Child} [tool] @returns {HTMLDialogElement} */
function showBoxes(title, boxes, tool) {
  const leave = h("form", { method: "dialog", class: "row end" }, tool, h("button", {}, t("club.to-the-club")));
  const dialog = openDialog(title, boxes, loopbackWarning(), leave);
  dialog.querySelector(".online-link")?.querySelector("button")?.focus();
  return dialog;
}

/**
 * `#/member/SECRET` and `#/organiser/SECRET`: the secret is kept, and leaves the address bar.
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [secret = ""]) {
  const clubs = (await heldClubs([secret])).clubs.filter(({ member, organiser }) => member ?? organiser);
  if (!clubs.length && !(await adoptSeats([secret]))) {
    throw new ApiError(404, { code: "unknown-club", message: t("club.link.dead"), rule: "", details: [] });
  }
  const name = clubs[0]?.info.member_name;
  const accepted = !name || secret === ownMemberSecret() || (await isOwnLink(name));
  if (accepted) keepClubSecret(secret);
  if (accepted && name) setOwnMemberSecret(secret);
  if (root.isConnected) location.replace(accepted && clubs.length === 1 ? clubs[0].href() : "#/");
}

/** Whoever sent his own link would see the blocks of all games that were played under it. @param {string} name */
function isOwnLink(name) {
  const slots = { name: isolated(name) };
  return ask({ title: t("club.own.title", slots), message: t("club.own.warning", slots), confirm: t("club.own") });
}
