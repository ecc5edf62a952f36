/** "My games": kept fresh while it is in a tab, with those that wait for the player first. */

import { reporting } from "../lib/announce.js";
import { failedWith, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { allSecrets, isForgotten, keep, secretOf } from "../lib/keyring.js";
import { setTitle } from "../lib/masthead.js";
import { notifyOfTurn } from "../online/notifications.js";
import { gameRow } from "./game-row.js";

/** @import { Listing, Summary } from "../lib/types.js" */

const REFRESH = 20_000;
/** How many games show until the player asks for the rest. */
const FEW = 6;

/** @param {AbortSignal} signal Ends the refreshing. */
export async function myGames(signal) {
  const list = h("ul", { class: "lobby-games" });
  const heading = h("h2", { tabindex: -1 }, t("lobby.my-games"));
  const more = h("button", { type: "button", onclick: reporting(showMore) }, t("lobby.more"));
  const section = h("section", {}, h("div", { class: "lobby-heading" }, heading), list, more);
  let wanted = FEW;
  let listing = await fetchGames(wanted);

  function draw() {
    const games = listing.games.toSorted((a, b) => Number(b.your_turn) - Number(a.your_turn));
    const waiting = games.filter((game) => game.kind === "online" && game.your_turn).length;
    fill(list, ...games.slice(0, wanted).map((game) => gameRow(game, afterRemoval)));
    section.hidden = games.length === 0;
    more.hidden = !listing.more && games.length <= wanted;
    setTitle(waiting ? t("lobby.waiting", { count: waiting }) : "");
  }

  async function refresh() {
    const before = listing;
    listing = await fetchGames(wanted);
    // Drawing an unchanged list would only take the focus from a keyboard.
    if (signal.aborted || JSON.stringify(listing) === JSON.stringify(before)) return;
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
  }

  draw();
  const timer = setInterval(refreshQuietly, REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refreshQuietly(), { signal });
  return section;
}

/**
 * At least this many of the latest games, if there are so many.
 * @param {number} wanted
 * @returns {Promise<Listing>}
 */
async function fetchGames(wanted) {
  const secrets = allSecrets();
  /** @type {Summary[]} */
  const games = [];
  let offset = 0;
  let more = true;
  while (more && games.length < wanted) {
    /** @type {Listing} */
    const page = await post("api/games/list", { secrets }, { query: { offset } });
    games.push(...page.games.filter(({ id }) => !isForgotten(id)));
    offset += page.games.length;
    more = page.more;
  }
  // A rematch that the opponent started opens with the secret of the game before it.
  for (const { id, key } of games) {
    if (key !== null && !secretOf(id)) keep({ id, secret: secrets[key] });
  }
  return { games, more };
}
