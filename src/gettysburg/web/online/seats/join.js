/** An invitation. Opening it changes nothing, so a link preview cannot use it up: only the button claims it. */

import { failedWith, get } from "../../client/api.js";
import { askGame } from "../../client/games.js";
import { findSeat, takeSeat } from "../../client/seats.js";
import { h, useStyles } from "../../lib/dom.js";
import { isolated } from "../../lib/format.js";
import { form, nameField } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { setTitle } from "../../lib/masthead.js";
import { readingList } from "../../rules/readings.js";
import { coachingAgreement } from "../coaching.js";
import { aboutOpening } from "../opening.js";
import { aboutClock } from "../time.js";

/** @import { Invitation, Offer, Summary } from "../../client/types.js" */

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [id = "", secret = ""]) {
  /** @type {[Invitation, Offer, Summary | undefined, void]} */
  const [invitation, offer, present] = await Promise.all([
    askGame("GET", id, "invitation", undefined, { secret }),
    get("api/offer"),
    findSeat(id),
    useStyles(new URL("../online.css", import.meta.url)),
  ]);
  const { title, host, side, options, claimed, over, clock } = invitation;
  const seated = Boolean(present?.side);
  if (seated && claimed) return location.replace(`#/game/${id}`);

  function answer() {
    if (claimed) return h("p", { class: "problem" }, t("online.join.claimed", { id }));
    if (over) return h("p", { class: "problem" }, t("server.withdrawn"));
    if (seated) {
      const board = h("a", { class: "button", href: `#/game/${id}` }, t("online.to-the-board"));
      return [h("p", { class: "notice" }, t("online.join.own")), board];
    }
    const submit = (/** @type {FormData} */ answers) =>
      claim(id, secret, String(answers.get("name")), answers.has("coaching"));
    return form(
      () => [nameField(offer.name_length), coachingAgreement(invitation.coaching_proposed)],
      t("online.join.accept"),
      submit,
    );
  }

  const optionNames = options.map((option) => t(`option.${option}`)).join(", ");
  setTitle(t("online.join.title"));
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h(
        "div",
        { class: `card stack online-invitation ${side}` },
        h(
          "p",
          { class: "muted" },
          host ? t("online.join.from", { name: isolated(host) }) : t("online.join.from-someone"),
        ),
        h("h1", {}, title),
        h("p", {}, t(`online.join.${side}`)),
        optionNames && h("p", {}, t("online.options", { options: optionNames })),
        clock && h("p", {}, aboutClock(clock)),
        aboutOpening(invitation),
        readingList(invitation.readings, invitation.numbers),
        answer(),
        h("p", { class: "muted" }, t("online.join.newcomer"), " ", learnLink()),
      ),
    ),
  );
}

function learnLink() {
  return h("a", { href: "#/learn", target: "_blank" }, t("online.join.learn"));
}

/**
 * @param {string} id
 * @param {string} invitation
 * @param {string} name
 * @param {boolean} coaching whether he agrees to hints and the analysis board
 */
async function claim(id, invitation, name, coaching) {
  try {
    await takeSeat(id, (secret, signal) =>
      askGame("POST", id, "claim", { secret, name, coaching }, { secret: invitation, signal }),
    );
  } catch (error) {
    // It may be another of this browser's tabs that has claimed it.
    if (!failedWith(error, "claimed") || !(await findSeat(id))?.side) throw error;
  }
  location.replace(`#/game/${id}`);
}
