/** "Your turn" and the player's clock in the header, for a game by link that is not on the screen. */

import { holdsClubSecrets, secretOf } from "../../client/keyring.js";
import { listen } from "../../client/live.js";
import { toast } from "../../lib/announce.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { setReminder } from "../../lib/masthead.js";
import { playsByLink } from "../../online/players.js";
import { secondsLeft, timeLeft } from "../../online/time.js";
import { GameList, waitsForPlayer } from "./list.js";

/** @import { Summary } from "../../client/types.js" */

/** So many games are followed move by move. The others are asked after with the list. */
const MOST_FOLLOWED = 3;

/**
 * @param {string | undefined} shown The game on the screen, which speaks for itself.
 * @param {AbortSignal} leaving
 */
export function remindOfTurns(shown, leaving) {
  const ending = new AbortController();
  const { signal } = ending;
  const list = new GameList(draw, signal);
  const followed = new Set();
  /** The games that waited when it was last drawn. @type {Summary[] | undefined} */
  let told;
  leaving.addEventListener("abort", () => ending.abort());
  list.refreshQuietly();

  /** @param {Summary} game */
  const left = ({ clocks, side }) => (clocks && side ? secondsLeft(clocks, side, list.elapsed()) : Number.MAX_VALUE);

  /** @param {Summary} game */
  const link = (game) =>
    h(
      "a",
      { href: `#/game/${game.id}`, title: game.title },
      h("span", {}, shown ? t("online.reminder.elsewhere") : t("online.your-turn")),
      game.clocks && [" ", h("span", { role: "timer" }, timeLeft(left(game), game.clocks.control))],
    );

  function draw() {
    const games = list.games.filter(
      ({ id, kind, side, outcome }) => playsByLink({ kind, viewer: side ?? "spectator" }) && !outcome && id !== shown,
    );
    // A member can be given a game at any time.
    if (!games.length && !holdsClubSecrets()) ending.abort();
    const stands = (/** @type {Summary} */ { clocks }) => Number(!clocks?.running);
    const waiting = games.filter(waitsForPlayer).sort((a, b) => stands(a) - stands(b) || left(a) - left(b));
    setReminder(() => waiting.slice(0, 1).map(link));
    // The header may be scrolled out of sight.
    const fresh = waiting.find((game) => told?.every(({ id }) => id !== game.id));
    if (fresh) toast(t("online.reminder", { title: fresh.title }));
    told = waiting;
    for (const { id, clocks } of games) {
      const pressing = (clocks && "minutes" in clocks.control) || location.hash.includes(id);
      if (pressing && !followed.has(id) && followed.size < MOST_FOLLOWED) follow(id);
    }
  }

  /** @param {string} id */
  function follow(id) {
    followed.add(id);
    /** @param {{ your_turn: boolean }} heartbeat */
    function onHeartbeat({ your_turn }) {
      if (your_turn !== list.games.find((game) => game.id === id)?.your_turn) list.refreshQuietly();
    }
    listen(id, secretOf(id), { onHeartbeat, onLost() {} }, signal);
  }
}
