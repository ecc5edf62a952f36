/**
 * Safari deletes what a page has stored after seven days without use, and a phase may last thirty. So the server keeps
 * this browser's secrets too, behind a cookie of its own, which Safari leaves alone.
 */

import { post, request } from "../../client/api.js";
import { backend } from "../../client/backend.js";
import { adoptClubs } from "../../client/clubs.js";
import { allSecrets, newSecret } from "../../client/keyring.js";
import { adoptSeats } from "../../client/seats.js";
import { recall, remember } from "../../lib/storage.js";

const PATH = "api/cookie/seats";
/** Absent in a browser that is new or was wiped, empty until it has a seat, and then the secret of its cookie. */
const STORED = "gettysburg.cookie";

export async function restoreSeats() {
  if (backend.listen || recall(STORED) !== null) return;
  /** @type {import("../../client/types.js").Keyring} */
  const { secrets } = await post(PATH);
  if (secrets.length) await Promise.all([adoptSeats(secrets), adoptClubs(secrets)]);
  remember(STORED, recall(STORED) ?? "");
}

export async function updateCookie() {
  // The old cookie must have been read before a new one takes its place.
  await restoreSeats();
  const secrets = allSecrets();
  if (backend.listen || !(secrets.length || recall(STORED))) return;
  const secret = recall(STORED) || newSecret();
  remember(STORED, secret);
  await request("PUT", PATH, { secrets }, { secret });
}
