/** `#/club`, and each club's pages under `#/club/ID`. */

import { get } from "../client/api.js";
import { heldClubs } from "../client/clubs.js";
import { keep } from "../client/keyring.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { reportSeats } from "../online/seats/upkeep.js";
import { foundingPage } from "./founding.js";
import { frame } from "./frame.js";
import { gamesPage } from "./games.js";
import { leaguePage } from "./league/page.js";
import { newLeaguePage } from "./league/start.js";
import { showNewLinks } from "./links.js";
import { membersPage } from "./members.js";
import { offerPage } from "./open-seats.js";
import { overviewPage } from "./overview.js";
import { settingsPage } from "./settings.js";

/** @import { Offer } from "../client/types.js" */
/** @import { Page } from "./frame.js" */

/** @type {Map<string, Page>} */
const PAGES = new Map([
  ["games", gamesPage],
  ["members", membersPage],
  ["settings", settingsPage],
  ["offer", offerPage],
  ["league", leaguePage],
  ["new-league", newLeaguePage],
]);

/**
 * @param {HTMLElement} root
 * @param {string[]} params
 */
export async function mount(root, [id, name = "", param = ""]) {
  /** @type {Offer} */
  const offer = await get("api/offer");
  if (offer.mode !== "serve") return explain(root, t("club.needs-serve"), h("code", {}, "gettysburg serve"));
  const { clubs, limits } = await heldClubs();
  const club = clubs.find((each) => each.id === id);
  if (!root.isConnected) return;
  if (!id) return void root.append(foundingPage(clubs, offer, limits));
  if (!club) return explain(root, t("server.unknown-club"), h("a", { href: "#/club" }, t("club.mine")));
  if (name === "game" || name === "replay") {
    keep({ id: param, secret: club.member ?? club.organiser });
    return location.replace(`#/${name}/${param}`);
  }
  const leaving = new AbortController();
  setTitle(club.info.name);
  const content = await (PAGES.get(name) ?? overviewPage)({ club, offer, param, signal: leaving.signal });
  root.append(frame(club, name, content));
  if (root.isConnected) showNewLinks(club);
  reportSeats();
  return () => leaving.abort();
}

/** @param {HTMLElement} root @param {string} sentence @param {HTMLElement} way */
function explain(root, sentence, way) {
  setTitle(t("club.title"));
  root.append(h("div", { class: "page narrow stack" }, h("h1", {}, t("club.title")), h("p", {}, sentence), way));
}
