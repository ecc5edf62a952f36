/** Taking a seat, and finding the games that this browser's secrets open. */

import { post } from "./api.js";
import { allSecrets, heldSecrets, keep, newSecret, setNew } from "./keyring.js";

/** @import { Listing, Seat, Summary } from "./types.js" */

/** Long enough for the static site to start its Python. */
const PATIENCE = 60_000;

/** By wish, the secret of an attempt that has had no answer yet. @type {Map<string, string>} */
const attempts = new Map();

/**
 * The page chooses the seat's secret, and stores it before it asks. So the same wish can be sent again and takes one
 * seat, and a seat whose reply was lost is still found.
 * @param {string} wish The same for the same request.
 * @param {(secret: string, signal: AbortSignal) => Promise<Seat>} send
 */
export async function takeSeat(wish, send) {
  const secret = attempts.get(wish) ?? newSecret();
  attempts.set(wish, secret);
  setNew(secret, true);
  const seat = await send(secret, AbortSignal.timeout(PATIENCE));
  attempts.delete(wish);
  keep(seat);
  setNew(secret, seat.secret === secret);
  return seat;
}

/**
 * A page of the list of games. Each comes with the best secret for it: a seat's before a spectator's, and then the one
 * that the browser already uses.
 * @param {{ offset?: number, game?: string }} query
 * @param {string[]} others Secrets to try beside the browser's own.
 * @returns {Promise<{ games: (Summary & Seat)[], more: boolean }>}
 */
export async function listGames(query, others = []) {
  const secrets = [...new Set([...allSecrets(), ...others])];
  const held = Object.entries(heldSecrets()).map(([id, secret]) => [id, secrets.indexOf(secret)]);
  /** @type {Listing} */
  const { games, more } = await post("api/games/list", { secrets, held: Object.fromEntries(held) }, { query });
  return { games: games.map((game) => ({ ...game, secret: game.key === null ? null : secrets[game.key] })), more };
}

/**
 * Who this browser is in a game, if anyone. The secret may be one that it holds for another game, such as the one
 * before a rematch, or from a request whose reply was lost.
 * @param {string} id
 * @returns {Promise<Summary | undefined>}
 */
export async function findSeat(id) {
  const [game] = (await listGames({ game: id })).games;
  if (game) keep(game);
  return game;
}

/**
 * Takes into this browser the games that these secrets open, unless it holds a better seat there. Gives their number.
 * @param {string[]} secrets
 */
export async function adoptSeats(secrets) {
  let count = 0;
  for (let offset = 0, more = true; more; ) {
    const page = await listGames({ offset }, secrets);
    const brought = page.games.filter((game) => game.secret && secrets.includes(game.secret));
    for (const game of brought) keep(game);
    count += brought.length;
    offset += page.games.length;
    more = page.more;
  }
  return count;
}
