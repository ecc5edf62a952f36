/** The ways on from a position: a game, or the analysis board. */

import { post } from "../../client/api.js";
import { askGame } from "../../client/games.js";
import { takeSeat } from "../../client/seats.js";
import { h } from "../../lib/dom.js";
import { ErrorBox } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { noteGames } from "../../lobby/my-games/list.js";
import { askToPlay } from "../../lobby/setup/play-scenario.js";
import { fileOf } from "../draft/file.js";

/** Make one for each tab. What it gives draws the buttons. @param {import("../draft/draft.js").Draft} draft */
export function playButtons(draft) {
  const error = new ErrorBox();

  /** @param {string} scenario */
  function play(scenario) {
    const { name, start } = draft.document;
    return askToPlay(t("review.play-from"), name, scenario, { side: start?.phase ?? start?.first });
  }

  /** The board belongs to a game, so one is made for two players at this screen. @param {string} scenario */
  async function analyse(scenario) {
    const wish = { kind: "screen", scenario };
    const { id } = await takeSeat(JSON.stringify(wish), (secret, signal) =>
      post("api/games", wish, { secret, signal, query: { once: true } }),
    );
    noteGames(true);
    const { to_act } = await askGame("GET", id, "heartbeat");
    location.assign(to_act ? `#/analysis/${id}/${to_act}` : `#/game/${id}`);
  }

  return () => {
    const barred = draft.verdict?.document === draft.document && draft.faults.length > 0;
    /** @type {(label: string, go: (scenario: string) => Promise<void>) => HTMLElement} */
    const button = (label, go) => {
      const onclick = () =>
        barred || error.attempt(async () => go((await post("api/scenarios", fileOf(draft.document))).id));
      return h("button", { type: "button", "aria-disabled": barred, onclick }, label);
    };
    const buttons = [button(t("review.play-from"), play), button(t("setting-up.analyse"), analyse)];
    return [
      h("p", { class: "muted" }, t("setting-up.analyse.note")),
      h("div", { class: "row setting-up-play" }, buttons, barred && t("editor.mend-first"), error.element),
    ];
  };
}
