/** Who answers the page: the server, unless the static site has put its worker in the server's place. */

/** @import { Heartbeat } from "./types.js" */

/**
 * @typedef {object} Backend
 * @property {(url: string, options?: RequestInit) => Promise<Response>} fetch
 * @property {((id: string, onHeartbeat: (heartbeat: Heartbeat, first: boolean) => void, signal: AbortSignal) => void) | null} listen
 *   Stands in for a game's WebSocket.
 */

/** @type {Backend} */
export const backend = { fetch: (url, options) => fetch(url, options), listen: null };
