/** Requests about one game, sent with the secret that this browser holds for it. */

import { saveFile } from "../lib/download.js";
import { request } from "./api.js";
import { secretOf } from "./keyring.js";

/**
 * @param {string} method
 * @param {string} id
 * @param {string} route What follows the game's address; may be empty.
 * @param {unknown} [body]
 * @param {import("./api.js").Options} [options]
 */
export function askGame(method, id, route, body, options) {
  const path = `api/games/${encodeURIComponent(id)}${route && `/${route}`}`;
  return request(method, path, body, { secret: secretOf(id), ...options });
}

/**
 * @param {string} id
 * @param {boolean} original The save as it was before a rule fix sent the game back to a checkpoint.
 */
export async function download(id, original = false) {
  saveFile(await askGame("GET", id, "download", undefined, { query: { original } }));
}
