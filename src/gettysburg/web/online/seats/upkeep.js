/** What the server keeps for this browser follows its seats: its cookie, the link to all its games, and where to push. */

import { ApiError } from "../../client/api.js";
import { updateSubscription } from "../notifications.js";
import { updateAllGamesLink } from "./all-games.js";
import { updateCookie } from "./cookie.js";

/** Nobody asked for this, so a failure is not shown: the next visit tries again. */
export async function reportSeats() {
  for (const outcome of await Promise.allSettled([updateCookie(), updateAllGamesLink(), updateSubscription()])) {
    if (outcome.status === "rejected" && !(outcome.reason instanceof ApiError)) console.warn(outcome.reason);
  }
}
