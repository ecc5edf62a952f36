/** A line of "My games". */

import { failedWith } from "../../client/api.js";
import { askGame, download } from "../../client/games.js";
import { forget } from "../../client/keyring.js";
import { reporting } from "../../lib/announce.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { enemyOf } from "../../lib/sides.js";
import { playerName } from "../../online/players.js";
import { runningClock } from "../../online/time.js";

/** @import { Summary } from "../../client/types.js" */

/**
 * @param {Summary} game
 * @param {number} elapsed The seconds since its clocks were read.
 * @param {() => Promise<void>} afterRemoval
 */
export function gameRow(game, elapsed, afterRemoval) {
  const { id, title, damaged, outcome } = game;
  const online = game.kind === "online";
  const played = formatTime(game.updated);
  const news = [
    runningClock(game, elapsed),
    game.unread > 0 && t("online.unread", { count: game.unread }),
    game.rematch_offered && t("online.rematch.waiting"),
  ].filter(Boolean);
  const about = { "aria-describedby": `game-${id}` };
  const onRemove = reporting(async () => (await (online ? leave(game) : erase(game))) && afterRemoval());
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const tool = (label, onclick) => h("button", { type: "button", class: "quiet", onclick, ...about }, label);
  return h(
    "li",
    { class: `lobby-game ${game.side ?? ""}`, key: id },
    h(
      "div",
      { class: "lobby-game-text", id: `game-${id}` },
      damaged ? h("strong", {}, title) : h("a", { href: `#/game/${id}` }, title),
      !damaged && h("span", {}, players(game)),
      game.origin === "branch" && h("em", {}, t("position.branch")),
      news.length > 0 && h("strong", {}, news.join(" · ")),
      h("small", {}, damaged ? played : t("lobby.game.when", { moment: game.moment, played })),
    ),
    h("span", { class: game.your_turn ? "lobby-turn yours" : "lobby-turn" }, standing(game)),
    h(
      "div",
      { class: "lobby-game-tools" },
      outcome && h("a", { class: "button quiet", href: `#/replay/${id}`, ...about }, t("online.replay")),
      !damaged &&
        (outcome || !online) &&
        tool(
          t("online.download"),
          reporting(() => download(id)),
        ),
      tool(online ? t("lobby.leave") : t("lobby.delete"), onRemove),
    ),
  );
}

/** @param {Summary} game */
function players({ kind, side, players }) {
  if (kind === "screen") return t("lobby.game.screen");
  const [union, confederate] = [playerName(players, "union"), playerName(players, "confederate")];
  if (!side) return t("lobby.game.watching", { union, confederate });
  const enemy = enemyOf(side);
  if (!players[enemy].seated) return t(`lobby.game.${side}.alone`);
  return t(`lobby.game.${side}`, { opponent: playerName(players, enemy) });
}

/** Whose turn it is, or how it ended. @param {Summary} game */
function standing({ damaged, outcome, your_turn, to_act, kind }) {
  if (damaged) return t("lobby.turn.damaged");
  if (outcome) return t(`lobby.won.${outcome.winner}`);
  return your_turn && kind !== "screen" ? t("online.your-turn") : t(`lobby.turn.${to_act}`);
}

/** @param {Summary} game */
async function erase({ id }) {
  const question = { title: t("lobby.delete.title"), message: t("lobby.delete.warning"), confirm: t("lobby.delete") };
  if (!(await ask({ ...question, danger: true }))) return false;
  try {
    await askGame("DELETE", id, "");
  } catch (error) {
    // An earlier request, or another tab, has done it.
    if (!failedWith(error, "unknown-game")) throw error;
  }
  forget(id);
  return true;
}

/** A game by link is the other player's too, so it only leaves this browser. @param {Summary} game */
async function leave({ id, side }) {
  const message = side ? t("lobby.leave.warning") : t("lobby.leave.watching");
  if (!(await ask({ title: t("lobby.leave.title"), message, confirm: t("lobby.leave"), danger: true }))) return false;
  forget(id);
  return true;
}
