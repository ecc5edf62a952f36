/** Who is who in a game. */

import { isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { enemyOf } from "../lib/sides.js";

/** @import { Player, SideName, ClientState } from "../client/types.js" */

/**
 * @param {Record<string, Player>} players
 * @param {SideName} side
 */
export function playerName(players, side) {
  const { name, bot } = players[side];
  if (bot) return t("online.computer", { level: t(`lobby.bot.${bot}`) });
  return isolated(name) || t(`online.unnamed.${side}`);
}

/** The viewer holds a seat in a game by link. @param {Pick<ClientState, "kind" | "viewer">} state */
export function playsByLink({ kind, viewer }) {
  return kind === "online" && viewer !== "spectator";
}

/** @param {ClientState} state */
export function isWatching({ kind, viewer }) {
  return kind !== "screen" && viewer === "spectator";
}

/** @param {ClientState} state */
export function opponentName({ players, viewer }) {
  return playerName(players, enemyOf(viewer));
}
