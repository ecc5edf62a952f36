/** The game's menu: who plays, and all that can be done with the game itself. */

import { download } from "../client/games.js";
import { secretOf } from "../client/keyring.js";
import { clockLabel } from "../game/labels.js";
import { discardSwitch } from "../game/settings.js";
import { reporting } from "../lib/announce.js";
import { ask, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { readingList, revisionLink } from "../rules/readings.js";
import { showAutoAnswers } from "./auto-answers.js";
import { clubLink } from "./club.js";
import { notificationSwitch } from "./notifications.js";
import { aboutOpening } from "./opening.js";
import { isWatching, playerName, playsByLink } from "./players.js";
import { rematchButton } from "./rematch.js";
import { showLinks } from "./seats/links.js";
import { aboutClock } from "./time.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { SideName, ClientState } from "../client/types.js" */

/** @param {Connection} game */
export function showMenu(game) {
  const { state, id } = game;
  const over = state.view.outcome !== null;
  const seated = playsByLink(state);
  const options = state.view.options.map((option) => t(`option.${option}`));

  /**
   * @param {string} label
   * @param {(game: Connection) => unknown} work
   */
  function item(label, work) {
    const choose = () => {
      dialog.close();
      return work(game);
    };
    return h("button", { type: "button", onclick: reporting(choose) }, label);
  }

  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    game.scenario.names.title,
    state.kind !== "screen" && h("dl", { class: "online-players" }, ...SIDES.map((side) => player(state, side))),
    options.length > 0 && h("p", { class: "muted" }, t("online.options", { options: options.join(", ") })),
    state.clocks && h("p", { class: "muted" }, aboutClock(state.clocks.control)),
    aboutOpening(state),
    readingList(state.view.readings, game.scenario.numbers),
    revisionLink(state.view.revision),
    h(
      "div",
      { class: "online-menu" },
      secretOf(id) && !isWatching(state) && item(t("online.links"), showLinks),
      seated && !over && item(t("online.auto-answers"), showAutoAnswers),
      over && h("a", { class: "button", href: `#/replay/${id}` }, t("online.replay")),
      over && rematchButton(game),
      clubLink(state),
      state.can_download && item(t("online.download"), () => download(id)),
      item(t("export.open"), exportGame),
      state.surrender && item(t("play.surrender.accept"), () => game.answerSurrender(true)),
      !over && state.viewer !== "spectator" && item(t("online.resign"), resign),
    ),
    !over && !isWatching(state) && discardSwitch(),
    seated && !over && notificationSwitch(),
    h("p", { class: "muted" }, state.can_download ? t("online.saved") : t("online.saved.secret")),
  );
}

/**
 * @param {ClientState} state
 * @param {SideName} side
 */
function player({ players, viewer }, side) {
  let name = players[side].seated ? playerName(players, side) : t("online.empty-seat");
  if (side === viewer) name = players[side].name ? t("online.you.named", { name }) : t("online.you");
  return h("div", { class: side }, h("dt", {}, t(`side.${side}`)), h("dd", {}, name));
}

/** @param {Connection} game */
async function exportGame({ id, state, scenario }) {
  const { showExports } = await import("../export/dialog.js");
  const [{ view, viewer }, { names }] = [state, scenario];
  const [over, board] = [view.outcome !== null, document.querySelector(".board")];
  showExports({ id, title: names.title, moment: clockLabel(view, names), board, over, viewer: over ? "all" : viewer });
}

/** @param {Connection} game */
async function resign(game) {
  const message = t(`online.resign.${game.state.viewer}`);
  if (await ask({ title: t("online.resign.title"), message, confirm: t("online.resign"), danger: true })) {
    await game.resign();
  }
}
