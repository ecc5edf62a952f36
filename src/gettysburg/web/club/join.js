/** A club's link to join by. Opening it changes nothing: only the button joins. */

import { get, post } from "../client/api.js";
import { heldClubs } from "../client/clubs.js";
import { newSecret, ownMemberSecret, setNew, setOwnMemberSecret } from "../client/keyring.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { aboutClub } from "./overview.js";
import { nameInput } from "./settings.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { ClubInfo, Offer } from "../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params Without a secret, the visitor must be the organiser, or the club open to all.
 */
export async function mount(root, [id = "", given = ""]) {
  const { clubs } = await heldClubs();
  const held = clubs.find((club) => club.id === id);
  if (held?.member) return location.replace(held.href());
  const invitation = held?.organiser ? (await held.organise("GET", "join-link")).secret : given;
  const [path, options] = [`api/clubs/${encodeURIComponent(id)}`, { secret: invitation }];
  /** @type {[ClubInfo, Offer]} */
  const [club, offer] = await Promise.all([get(`${path}/invitation`, options), get("api/offer")]);

  /** @param {FormData} answers */
  async function join(answers) {
    const secret = ownMemberSecret() ?? (await secretToJoinWith(clubs));
    setOwnMemberSecret(secret);
    await post(`${path}/members`, { secret, name: answers.get("name") }, options);
    location.replace(`#/club/${id}`);
  }

  setTitle(club.name);
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h(
        "div",
        { class: "card stack club-invitation" },
        h("p", { class: "muted" }, t("club.join.invited")),
        h("h1", { dir: "auto" }, club.name),
        aboutClub(club),
        h("p", {}, t("club.join.size", { count: club.size }), " ", t(club.front_page ? "club.public" : "club.private")),
        form(() => nameInput(t("club.your-name"), offer), t("club.join"), join),
      ),
    ),
  );
}

/** A membership that came with a cookie or with a link to all games may be someone else's. @param {ClubAccess[]} clubs */
async function secretToJoinWith(clubs) {
  const other = clubs.find(({ member }) => member);
  if (other?.member) {
    const slots = { name: isolated(other.info.member_name ?? ""), club: isolated(other.info.name) };
    const question = { title: t("club.own.title", slots), message: t("club.join.same", slots) };
    if (await ask({ ...question, confirm: t("club.own"), cancel: t("club.join.apart") })) return other.member;
  }
  const secret = newSecret();
  setNew(secret, true);
  return secret;
}
