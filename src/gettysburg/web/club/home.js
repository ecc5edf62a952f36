/** Clubs on a host's home page: its front page, and the way to the others. */

import { messageOf } from "../client/api.js";
import { heldClubs } from "../client/clubs.js";
import { toast } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { section } from "./frame.js";

/** @import { ClubAccess } from "../client/clubs.js" */

/** Where the clubs cannot be fetched, the rest of the home page is shown without them. @param {AbortSignal} signal */
export async function clubSections(signal) {
  try {
    const { clubs } = await heldClubs();
    const front = clubs.find(({ info }) => info.front_page);
    const found = h("a", { class: "card", href: "#/club" }, h("strong", {}, t("club.found")), t("club.found.note"));
    const cards = clubs.filter((club) => club !== front).map(clubCard);
    return {
      front: front && (await (await import("./overview.js")).frontPage(front, signal)),
      others: section(t("club.title"), null, h("div", { class: "lobby-ways" }, cards, found)),
    };
  } catch (error) {
    toast(messageOf(error));
    return {};
  }
}

/** @param {ClubAccess} club */
export function clubCard(club) {
  const { name, size, open_seats } = club.info;
  const figures = [t("club.count.members", { count: size }), t("club.count.open-seats", { count: open_seats })];
  return h(
    "a",
    { class: "card club-card", href: club.href() },
    h("strong", {}, h("bdi", {}, name)),
    figures.join(" · "),
  );
}
