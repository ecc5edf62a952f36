// A new game from another's position: a phase of a finished game, or a watched one as it stands.

import { get } from "../client/api.js";
import { askGame } from "../client/games.js";
import { listGames, takeSeat } from "../client/seats.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { enemyOf } from "../lib/sides.js";
import { dealChoice, playerChoices, positionChoices, seatingOf, sitDown } from "../lobby/setup/choices.js";
import { moment } from "../replay/timeline.js";

/** @import { ClientState, Player, ScenarioData, Seat, View } from "../client/types.js" */
/** @import { Chosen } from "../lib/forms.js" */

/** @param {string} id @param {number} phase @param {View} view at its start @param {ScenarioData} scenario */
export async function askToPlayFrom(id, phase, view, scenario) {
  const [offer, { games }] = await Promise.all([get("api/offer"), listGames({ game: id })]);
  const { players = {}, side = null } = games[0] ?? {};
  openDialog(
    t("review.play-from"),
    h("p", {}, t(`review.play-from.${view.to_act}`, { moment: moment(view.clock, scenario) })),
    form(
      (chosen) => positionChoices(offer, withLevels(chosen, players)),
      t("lobby.start"),
      (answers) => branch(id, { ...seatingOf(answers), phase }),
      { kind: "computer", side: side ?? view.to_act },
    ),
  );
}

/** @param {ClientState} state of a watched game */
export async function askToTakeOver({ id, players, view, viewpoint }) {
  const offer = await get("api/offer");
  /** @param {Chosen} chosen */
  function fields(chosen) {
    const { side, level } = playerChoices(offer, withLevels(chosen, players));
    return [side, level, dealChoice(chosen, true)];
  }
  openDialog(
    t("watch.take-over.title"),
    h("p", {}, t("watch.take-over.about")),
    form(fields, t("watch.take-over.start"), (answers) => branch(id, { ...seatingOf(answers), kind: "computer" }), {
      kind: "computer",
      side: viewpoint === "all" ? view.to_act : viewpoint,
    }),
  );
}

/**
 * Until the player chooses otherwise, the computer keeps the level that it had in the old game.
 * @param {Chosen} chosen @param {Record<string, Player>} players
 */
function withLevels(chosen, players) {
  const levelOf = (/** @type {string} */ side) => players[side]?.bot ?? players[enemyOf(side)]?.bot;
  const levels = { union_bot: levelOf("union"), confederate_bot: levelOf("confederate") };
  return { bot: levelOf(enemyOf(chosen.side ?? "union")), ...levels, ...chosen };
}

/** @param {string} id @param {object} wish */
async function branch(id, wish) {
  /** @type {(secret: string, signal: AbortSignal) => Promise<Seat>} */
  const send = (secret, signal) =>
    askGame("POST", id, "branch", { ...wish, secret }, { signal, query: { once: true } });
  sitDown(await takeSeat(JSON.stringify([id, wish]), send));
}
