/** `#/club`: this browser's clubs, and the form that founds one. */

import { post } from "../client/api.js";
import { keepClubSecret, newSecret, setNew } from "../client/keyring.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { section } from "./frame.js";
import { clubCard } from "./home.js";
import { chosenSettings, settingsFields } from "./settings.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { ClubInfo, Offer } from "../client/types.js" */

/** @param {ClubAccess[]} clubs @param {Offer} offer @param {ClubAccess["limits"]} limits */
export function foundingPage(clubs, offer, limits) {
  const secret = newSecret();

  /** The secret is stored first, so that a club whose reply was lost is still found. @param {FormData} answers */
  async function found(answers) {
    keepClubSecret(secret);
    setNew(secret, true);
    /** @type {ClubInfo} */
    const { id } = await post("api/clubs", chosenSettings(answers), { secret });
    location.assign(`#/club/${id}`);
  }

  setTitle(t("club.title"));
  return h(
    "div",
    { class: "page narrow club" },
    h("header", {}, h("h1", {}, t("club.title")), h("p", {}, t("club.pitch"))),
    clubs.length > 0 && h("div", { class: "lobby-ways" }, clubs.map(clubCard)),
    section(
      t("club.found"),
      null,
      form(() => settingsFields(offer, limits), t("club.found.submit"), found),
    ),
  );
}
