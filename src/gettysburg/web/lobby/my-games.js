/** "My games": kept fresh while it is in a tab, with those that wait for the player first. */

import { failedWith } from "../client/api.js";
import { backend } from "../client/backend.js";
import { isForgotten, keep } from "../client/keyring.js";
import { listGames } from "../client/seats.js";
import { reporting } from "../lib/announce.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { notifyOfTurn } from "../online/notifications.js";
import { allGamesButton, openLinkButton } from "../online/seats/all-games.js";
import { reportSeats } from "../online/seats/upkeep.js";
import { gameRow, runningClock } from "./game-row.js";

/** @import { Listing, Summary } from "../client/types.js" */

const REFRESH = 20_000;
/** How many games show until the player asks for the rest. */
const FEW = 6;

/** On a Home Screen the page has storage of its own, and no address bar to open a link in. */
const INSTALLED = matchMedia("(display-mode: standalone)").matches;

/**
 * It is filled when the list comes.
 * @param {AbortSignal} signal Ends the refreshing.
 */
export function myGames(signal) {
  const list = h("ul", { class: "lobby-games" });
  const heading = h("h2", { tabindex: -1 }, t("lobby.my-games"));
  const more = h("button", { type: "button", onclick: reporting(showMore) }, t("lobby.more"));
  const [allGames, openLink] = [allGamesButton(), openLinkButton()];
  const head = h("div", { class: "lobby-heading" }, heading, h("div", { class: "row end" }, openLink, allGames));
  const section = h("section", { hidden: true }, head, list, more);
  let wanted = FEW;
  /** @type {Listing} */
  let listing = { games: [], more: false };

  function draw() {
    const games = listing.games.toSorted((a, b) => Number(b.your_turn) - Number(a.your_turn));
    const waiting = games.filter((game) => game.kind === "online" && game.your_turn).length;
    fill(list, ...games.slice(0, wanted).map((game) => gameRow(game, afterRemoval)));
    allGames.hidden = !games.some(({ key }) => key !== null);
    openLink.hidden = !INSTALLED || backend.listen !== null;
    section.hidden = games.length === 0 && openLink.hidden;
    more.hidden = !listing.more && games.length <= wanted;
    setTitle(waiting ? t("lobby.waiting", { count: waiting }) : "", waiting > 0);
  }

  async function refresh() {
    const before = listing;
    listing = await fetchGames(wanted);
    // Drawing an unchanged list would only take the focus from a keyboard.
    if (signal.aborted || asText(listing) === asText(before)) return;
    draw();
    const theirs = new Set(
      before.games.filter((game) => game.kind === "online" && !game.your_turn).map(({ id }) => id),
    );
    for (const game of listing.games) {
      if (game.your_turn && theirs.has(game.id)) await notifyOfTurn(game.id, game.title);
    }
  }

  async function refreshQuietly() {
    try {
      await refresh();
    } catch (error) {
      if (!failedWith(error, "unreachable")) throw error;
    }
  }

  async function showMore() {
    const shown = list.children.length;
    wanted *= 4;
    listing = await fetchGames(wanted);
    draw();
    list.children[shown]?.querySelector("a")?.focus();
  }

  async function afterRemoval() {
    await refresh();
    heading.focus();
    reportSeats();
  }

  draw();
  reporting(refresh)().then(reportSeats);
  const timer = setInterval(refreshQuietly, REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refreshQuietly(), { signal });
  return section;
}

/** A running clock differs at every refresh, though seldom in what is shown of it. @param {Listing} listing */
function asText({ games, more }) {
  return JSON.stringify([more, games.map((game) => ({ ...game, clocks: runningClock(game) }))]);
}

/**
 * At least this many of the latest games, if there are so many.
 * @param {number} wanted
 * @returns {Promise<Listing>}
 */
async function fetchGames(wanted) {
  /** @type {Summary[]} */
  const games = [];
  let offset = 0;
  let more = true;
  while (more && games.length < wanted) {
    const page = await listGames({ offset });
    for (const game of page.games.filter(({ id }) => !isForgotten(id))) {
      // A rematch that the opponent started opens with the secret of the game before it.
      keep(game);
      games.push(game);
    }
    offset += page.games.length;
    more = page.more;
  }
  return { games, more };
}
