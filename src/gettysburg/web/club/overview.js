/** A club's first page: its open seats, its leagues and its latest games. */

import { announce, toast } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { notifyFromTab } from "../online/notifications.js";
import { keepFresh, rowsOr, section } from "./frame.js";
import { gameRow, plays, versus } from "./games.js";
import { leagueRow } from "./league/page.js";
import { offersSwitch, seatRow } from "./open-seats.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { ClubInfo, ClubView } from "../client/types.js" */
/** @import { Page } from "./frame.js" */

/** How many games of each kind it shows. */
const FEW = 5;

/** @param {ClubInfo} club */
export const aboutClub = ({ about }) => about && h("p", { class: "club-about", dir: "auto" }, about);

/** @type {Page} */
export async function overviewPage({ club, signal }) {
  const element = h("div", { class: "lobby" });
  /** @type {ClubView | undefined} */
  let before;
  /** @type {HTMLElement | null} */
  let telling = null;

  /** @param {ClubView} view @param {() => Promise<void>} refresh */
  function show(view, refresh) {
    telling ??= view.you && offersSwitch(club, view.you.notify);
    if (before) for (const tell of [tellOfOffers, tellOfTaking]) tell(view, before);
    before = view;
    const seats = () => view.open_seats.map((seat) => seatRow(club, seat, view.you, refresh));
    const leagues = () => view.leagues.map((league) => leagueRow(club, league));
    render(element, () => [
      aboutClub(view),
      club.organiser && view.size < 2 && h("p", { class: "notice" }, t("club.empty")),
      section(
        t("club.open-seats"),
        club.member && h("a", { class: "button primary", href: club.href("offer") }, t("club.offer")),
        rowsOr(seats(), t("club.open-seats.none")),
        telling,
      ),
      section(
        t("club.leagues"),
        club.organiser && h("a", { class: "button", href: club.href("new-league") }, t("club.league.start")),
        rowsOr(leagues(), t("club.leagues.none")),
      ),
      latest(view, "playing"),
      latest(view, "finished"),
    ]);
  }

  /** @param {ClubView} view @param {"playing" | "finished"} state */
  function latest(view, state) {
    const { games, count } = view[state];
    const rows = games.slice(0, FEW).map((game) => gameRow(club, game, view.you));
    const all = count > FEW && h("a", { href: club.href("games", state) }, t("club.games.all", { total: count }));
    return section(t(`club.games.${state}`), all, rowsOr(rows, t(`club.games.${state}.none`)));
  }

  await keepFresh(() => club.ask("GET", ""), show, signal);
  return element;
}

/** @param {ClubView} view @param {ClubView} before */
function tellOfOffers({ id, name, you, open_seats }, before) {
  const known = new Set(before.open_seats.map((seat) => seat.id));
  const fresh = open_seats.find((seat) => !known.has(seat.id) && seat.member.id !== you?.id);
  if (!fresh || !you?.notify) return;
  const body = t("club.notify.offer", { name: isolated(fresh.member.name), title: fresh.terms.title });
  announce(body);
  notifyFromTab({ title: name, body, club: id });
}

/** @param {ClubView} view @param {ClubView} before */
function tellOfTaking({ id, you, playing }, before) {
  const known = new Set(before.playing.games.map((game) => game.id));
  const fresh = playing.games.find((game) => !known.has(game.id) && !game.league && plays(game, you?.id));
  if (fresh) toast(t("club.taken"), " ", h("a", { href: `#/club/${id}/game/${fresh.game}` }, versus(fresh)));
}

/** The club in short, for the host's home page. @param {ClubAccess} club @param {AbortSignal} signal */
export async function frontPage(club, signal) {
  const element = h("div", { class: "club-front" });

  /** @param {ClubView} view @param {() => Promise<void>} refresh */
  function show(view, refresh) {
    render(element, () => {
      const joins = view.open_to_all && !view.you;
      const tools = h(
        "div",
        { class: "row end" },
        joins && h("a", { class: "button primary", href: `#/club-join/${club.id}` }, t("club.join")),
        h("a", { class: "button", href: club.href() }, t("club.to-the-club")),
      );
      const rows = [
        ...view.open_seats.slice(0, FEW).map((seat) => seatRow(club, seat, view.you, refresh)),
        ...view.leagues.slice(0, 2).map((league) => leagueRow(club, league)),
        ...view.playing.games.slice(0, 3).map((game) => gameRow(club, game, view.you)),
      ];
      return section(view.name, tools, aboutClub(view), rowsOr(rows, t("club.open-seats.none")));
    });
  }

  await keepFresh(() => club.ask("GET", ""), show, signal);
  return element;
}
