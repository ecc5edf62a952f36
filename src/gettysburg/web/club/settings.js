/** A member's own settings, and the organiser's for the club. */

import { toast } from "../lib/announce.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { choiceCard, form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { button, section } from "./frame.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { ClubInfo, ClubView, MemberName, Offer } from "../client/types.js" */

/** @param {string} label @param {Offer} offer @param {string} [value] */
export const nameInput = (label, offer, value) =>
  h(
    "label",
    { class: "form-field" },
    h("strong", {}, label),
    h("input", { name: "name", required: true, maxlength: offer.name_length, autocomplete: "off", value }),
  );

/** @param {Offer} offer @param {ClubAccess["limits"]} limits @param {Partial<ClubInfo>} club */
export function settingsFields(offer, limits, club = {}) {
  /** @param {"rated" | "open_to_all"} name */
  function choice(name) {
    const [label, note] = [t(`club.settings.${name}`), t(`club.settings.${name}.note`)];
    return choiceCard("checkbox", name, { value: "on", label, note }, Boolean(club[name]));
  }
  return [
    nameInput(t("club.settings.name"), offer, club.name),
    h(
      "label",
      { class: "form-field club-wide" },
      h("strong", {}, t("club.settings.about")),
      h("textarea", { name: "about", rows: 4, maxlength: limits.about_length, value: club.about }),
    ),
    choice("rated"),
    club.front_page && choice("open_to_all"),
  ];
}

/** @param {FormData} answers */
export const chosenSettings = (answers) => ({
  name: answers.get("name"),
  about: answers.get("about"),
  rated: answers.has("rated"),
  open_to_all: answers.has("open_to_all"),
});

/** @type {import("./frame.js").Page} */
export async function settingsPage({ club, offer }) {
  /** @type {ClubView} */
  const view = await club.ask("GET", "");

  function saved() {
    location.assign(club.href());
    toast(t("club.settings.saved"));
  }

  /** @param {"leave" | "close"} deed @param {() => Promise<unknown>} work */
  const lastStep = (deed, work) =>
    h(
      "p",
      { class: "club-last" },
      button(t(`club.end.${deed}`), async () => {
        const [title, message] = [t(`club.end.${deed}.title`), t(`club.end.${deed}.warning`)];
        if (!(await ask({ title, message, confirm: t(`club.end.${deed}`), danger: true }))) return;
        await work();
        location.assign("#/club");
      }),
    );

  /** @param {MemberName} you */
  const ownSettings = ({ id, name }) =>
    section(
      t("club.settings.own"),
      null,
      form(
        () => nameInput(t("club.your-name"), offer, name),
        t("club.settings.rename"),
        (answers) => club.ask("PATCH", "membership", { name: answers.get("name") }).then(saved),
      ),
      lastStep("leave", () => club.ask("DELETE", `members/${id}`)),
    );

  const clubSettings = () =>
    section(
      t("club.settings.club"),
      null,
      form(
        () => settingsFields(offer, club.limits, view),
        t("club.settings.save"),
        (answers) => club.organise("PUT", "", chosenSettings(answers)).then(saved),
      ),
      lastStep("close", () => club.organise("DELETE", "")),
    );

  return h(
    "div",
    { class: "lobby club-settings" },
    club.organiser && clubSettings(),
    view.you && ownSettings(view.you),
  );
}
