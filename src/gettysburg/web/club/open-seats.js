/** Offering a game to the club, and taking one. */

import { keep } from "../client/keyring.js";
import { reporting } from "../lib/announce.js";
import { ask } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { formatTime, isolated } from "../lib/format.js";
import { choiceCard, radios } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { notificationWish, turnOnNotifications } from "../online/notifications.js";
import { readingList } from "../rules/readings.js";
import { button } from "./frame.js";
import { aboutTerms, termsForm } from "./terms.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { MemberName, OpenSeatView, Seat, SideName } from "../client/types.js" */
/** @import { Chosen } from "../lib/forms.js" */

/** @type {import("./frame.js").Page} */
export async function offerPage({ club, offer }) {
  const sides = [
    { value: "", label: t("club.offer.either"), note: t("club.offer.either.note") },
    ...SIDES.map((value) => ({ value, label: t(`side.${value}`), note: t(`lobby.side.${value}.note`) })),
  ];
  const own = (/** @type {Chosen} */ chosen) => [
    radios(t("lobby.side"), "side", sides, chosen.side),
    h(
      "label",
      { class: "form-field club-wide" },
      h("strong", {}, t("club.offer.note")),
      h("input", { name: "note", maxlength: club.limits.note_length, placeholder: t("club.offer.note.example") }),
    ),
  ];
  return termsForm(offer, t("club.offer"), own, async (terms, answers) => {
    await club.ask("POST", "open-seats", { ...terms, side: answers.get("side") || null });
    location.assign(club.href());
  });
}

/**
 * @param {ClubAccess} club
 * @param {OpenSeatView} seat
 * @param {MemberName | null} you
 * @param {() => Promise<void>} refresh
 */
export function seatRow(club, seat, you, refresh) {
  const { id, member, terms, note } = seat;
  const [own, name] = [member.id === you?.id, isolated(member.name)];
  const about = { "aria-describedby": `seat-${id}` };

  /** @param {SideName} side */
  async function take(side) {
    const message = `${terms.title}. ${t(`online.join.${side}`)} ${aboutTerms(terms)}`;
    if (!(await ask({ title: t("club.take.title", { name }), message, confirm: t("lobby.start") }))) return;
    /** @type {Seat} */
    const taken = await club.ask("POST", `open-seats/${id}/take`, { side }).catch(async (error) => {
      // Only then: a refresh would tell him of the game that he is about to open.
      await reporting(refresh)();
      throw error;
    });
    keep(taken);
    location.assign(`#/game/${taken.id}`);
  }

  const withdraw = () => club.organise("DELETE", `open-seats/${id}`).finally(reporting(refresh));
  const free = you && !own ? SIDES.filter((side) => side !== seat.side) : [];
  return h(
    "li",
    { class: "lobby-game club-seat", key: `seat ${id}` },
    h(
      "div",
      { class: "lobby-game-text" },
      h("strong", { id: `seat-${id}` }, t("club.seat", { name, title: terms.title })),
      note && h("q", { dir: "auto" }, note),
      h("span", {}, t(`club.seat.${seat.side ?? "either"}`, { name }), " ", aboutTerms(terms)),
      h("small", {}, t("club.seat.made", { time: formatTime(seat.made) })),
      readingList(terms.readings, terms.numbers),
    ),
    h(
      "div",
      { class: "row end" },
      free.map((side) => button(t(`club.take.${side}`), () => take(side), { class: `club-take ${side}`, ...about })),
      (own || club.organiser) && button(t(own ? "club.seat.withdraw" : "club.seat.remove"), withdraw, about),
    ),
  );
}

/** The wish is the member's, and the notifications are each device's. @param {ClubAccess} club @param {boolean} on */
export function offersSwitch(club, on) {
  const element = h("div", { class: "club-switch", onchange: reporting(change) });
  const draw = () => {
    const note = on ? t(`club.notify.note.${notificationWish()}`) : undefined;
    render(element, () => choiceCard("checkbox", "offers", { value: "", label: t("club.notify"), note }, on));
  };

  /** @param {{ target: HTMLInputElement }} event */
  async function change({ target }) {
    try {
      const notify = target.checked;
      // A browser asks for the permission only straight after a click.
      await Promise.all([
        notify && turnOnNotifications(),
        club.ask("PATCH", "membership", { notify }).then(() => (on = notify)),
      ]);
    } finally {
      target.checked = on;
      draw();
    }
  }

  draw();
  return element;
}
