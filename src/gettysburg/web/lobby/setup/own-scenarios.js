/** The editor's library, as choices in a form that makes a game. A scenario is sent only when it is chosen. */

import { ApiError, failedWith, post } from "../../client/api.js";
import { fileOf } from "../../editor/draft/file.js";
import { listScenarios, readScenario } from "../../editor/draft/library.js";
import { formatTime } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";

/** @import { ScenarioInfo } from "../../client/types.js" */
/** @import { Kept } from "../../editor/draft/library.js" */
/** @import { Chosen, ErrorBox } from "../../lib/forms.js" */

/** With its id in the library, it stands for a scenario that has not been sent. */
export const KEPT = "kept-";

export class OwnScenarios {
  /** @type {Kept[] | undefined} */
  #kept;
  /** By id in the library. @type {Map<string, ScenarioInfo>} */
  #sent = new Map();
  #sending = "";
  #error;

  /** @param {ErrorBox} error */
  constructor(error) {
    this.#error = error;
  }

  get sent() {
    return [...this.#sent.values()];
  }

  /** Call it whenever the form is drawn. @param {Chosen} chosen @param {(change: Chosen) => void} choose */
  cards(chosen, choose) {
    if (!this.#kept) this.#list(choose);
    if (chosen.scenario?.startsWith(KEPT)) this.#send(chosen.scenario.slice(KEPT.length), chosen, choose);
    return (this.#kept ?? []).map(({ id, updated, document }) => ({
      key: id,
      value: this.#sent.get(id)?.id ?? KEPT + id,
      label: document.name,
      note: id === this.#sending ? t("editor.checking") : t("editor.in-lobby", { time: formatTime(updated) }),
    }));
  }

  /** @param {(change: Chosen) => void} choose */
  async #list(choose) {
    this.#kept = [];
    this.#kept = await listScenarios().catch(() => []);
    if (this.#kept.length) choose({});
  }

  /**
   * None is chosen until it is accepted, so a game never starts with another in its place.
   * @param {string} id @param {Chosen} chosen @param {(change: Chosen) => void} choose
   */
  async #send(id, chosen, choose) {
    this.#sending = id;
    // Not while the form is being drawn.
    await Promise.resolve();
    choose({ scenario: null });
    const sending = accepted(id).then((info) => this.#sent.set(id, info));
    await sending.catch(() => {});
    if (this.#sending !== id) return;
    this.#sending = "";
    choose({ scenario: chosen.scenario ?? this.#sent.get(id)?.id ?? null });
    await this.#error.attempt(() => sending);
  }
}

/** @param {string} id @returns {Promise<ScenarioInfo>} */
async function accepted(id) {
  const refusal = (/** @type {string} */ message) => new ApiError(422, { code: "", message, rule: "", details: [] });
  const kept = await readScenario(id);
  if (!kept) throw refusal(t("editor.not-here"));
  return post("api/scenarios", fileOf(kept.document)).catch((error) => {
    throw failedWith(error, "bad-scenario") ? refusal(t("editor.unfinished", { name: kept.document.name })) : error;
  });
}
