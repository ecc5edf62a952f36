/** "My games" on the home page, with those that wait for the player first. */

import { backend } from "../../client/backend.js";
import { reporting } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { setTitle } from "../../lib/masthead.js";
import { allGamesButton, openLinkButton } from "../../online/seats/all-games.js";
import { reportSeats } from "../../online/seats/upkeep.js";
import { GameList, waitsForPlayer } from "./list.js";
import { gameRow } from "./row.js";

/** How many games show until the player asks for the rest. One that waits for him always does. */
const FEW = 6;

/** On a Home Screen the page has storage of its own, and no address bar to open a link in. */
const INSTALLED = matchMedia("(display-mode: standalone)").matches;

/** @param {AbortSignal} signal Ends the refreshing. */
export function myGames(signal) {
  const element = h("section");
  const list = new GameList(draw, signal);
  const opensLinks = INSTALLED && backend.listen === null;
  list.wanted = FEW;

  function draw() {
    const waiting = list.games.filter(waitsForPlayer).length;
    const games = list.games.toSorted((a, b) => Number(b.your_turn) - Number(a.your_turn));
    const shown = games.slice(0, Math.max(list.wanted, waiting));
    element.hidden = games.length === 0 && !opensLinks;
    render(element, () => [
      h(
        "div",
        { class: "lobby-heading" },
        h("h2", { tabindex: -1 }, t("lobby.my-games")),
        h(
          "div",
          { class: "row end" },
          opensLinks && openLinkButton(),
          games.some(({ key }) => key !== null) && allGamesButton(),
        ),
      ),
      h(
        "ul",
        { class: "lobby-games" },
        shown.map((game) => gameRow(game, list.elapsed(), afterRemoval)),
      ),
      (list.more || games.length > shown.length) &&
        h("button", { type: "button", onclick: reporting(() => showMore(shown.length)) }, t("lobby.more")),
    ]);
    setTitle(waiting ? t("lobby.waiting", { count: waiting }) : "", waiting > 0);
  }

  /** @param {number} shown */
  async function showMore(shown) {
    list.wanted = 4 * shown;
    await list.refresh();
    element.querySelectorAll("li")[shown]?.querySelector("a")?.focus();
  }

  async function afterRemoval() {
    await list.refresh();
    element.querySelector("h2")?.focus();
    reportSeats();
  }

  draw();
  const filled = reporting(() => list.refresh())();
  filled.then(reportSeats);
  return { element, filled };
}
