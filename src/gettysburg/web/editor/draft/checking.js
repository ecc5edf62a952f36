/** Has the scenario checker look at a draft whenever its user pauses. */

import { ApiError, messageOf, post } from "../../client/api.js";
import { fileOf, withoutPicture } from "./file.js";

/** @import { Draft } from "./draft.js" */

const PAUSE_MS = 400;
const RETRY_MS = 5000;

/**
 * Sets `draft.verdict`, until the signal ends it.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export function keepChecking(draft, signal) {
  let timer = 0;
  let asking = false;

  function later(delay = PAUSE_MS) {
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(ask, delay);
  }

  async function ask() {
    if (asking) return later();
    const { document } = draft;
    asking = true;
    try {
      // The picture was checked when it came in.
      draft.verdict = { document, ...(await post("api/editor/check", fileOf(withoutPicture(document)), { signal })) };
    } catch (error) {
      if (signal.aborted) return;
      const sentence = [messageOf(error), ...(error instanceof ApiError ? error.details : [])].join(" ");
      const fault = { path: [], sentence, areas: [], positions: [], corners: [] };
      draft.verdict = { document, faults: [fault], proposed: null };
      later(RETRY_MS);
    }
    asking = false;
    draft.dispatchEvent(new Event("verdict"));
  }

  draft.addEventListener("change", () => later(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  ask();
}
