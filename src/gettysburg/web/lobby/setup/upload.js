/** Sending a player's file to the server. */

import { ApiError, post } from "../../client/api.js";
import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";

/**
 * A file past the limit is refused here, since a server that hangs up on it would look like a lost connection.
 * @param {string} path
 * @param {File} file
 * @param {number} limit In bytes.
 * @param {import("../../client/api.js").Options} [options]
 */
export async function upload(path, file, limit, options) {
  if (file.size <= limit) return post(path, file, options);
  const megabytes = formatNumber(limit / 2 ** 20);
  const message = t("lobby.too-large", { file: file.name, megabytes });
  throw new ApiError(413, { code: "too-large", message, rule: "", details: [] });
}
