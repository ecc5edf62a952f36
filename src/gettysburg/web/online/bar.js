/** A game's own tools in the header, and its news: whose turn it is, who has joined, and the state of the line. */

import { download } from "../client/games.js";
import { isNew, secretOf } from "../client/keyring.js";
import { announce, reporting, toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle, setTools } from "../lib/masthead.js";
import { chat } from "./chat/chat.js";
import { showMenu } from "./menu.js";
import { notifyOfTurn } from "./notifications.js";
import { isWatching, opponentName, playsByLink } from "./players.js";
import { showLinks } from "./seats/links.js";
import { reportSeats } from "./seats/upkeep.js";

/** @import { Connection, Update } from "../client/connection.js" */

await useStyles(new URL("online.css", import.meta.url));

/**
 * It lasts until the game is closed and the next screen is shown.
 * @param {Connection} game
 */
export function mountGameBar(game) {
  const seated = playsByLink(game.state);
  const openLinks = reporting(() => showLinks(game));
  const talk = seated && chat(game);
  const invites = () => seated && !game.state.seated && !game.state.view.outcome;

  function draw() {
    const { state, status, scenario } = game;
    const waits = state.your_turn && state.kind !== "screen";
    const { title } = scenario.names;
    setTitle(waits ? t("online.title.your-turn", { title }) : title, waits);
    setTools(() => [
      status !== "live" && h("span", { class: "online-status" }, t(`online.status.${status}`)),
      isWatching(state) && h("span", { class: "online-watching" }, t("online.watching")),
      invites() && h("button", { type: "button", class: "online-invite", onclick: openLinks }, t("online.invite")),
      talk,
      h("button", { type: "button", "aria-haspopup": "dialog", onclick: () => showMenu(game) }, t("online.menu")),
    ]);
  }

  game.on("status", (status) => {
    draw();
    if (status === "refused") toast(t("online.refused"));
    else announce(t(`online.status.${status}`));
  });
  game.on("state", (update) => {
    draw();
    if (seated) tellNews(update, game.scenario.names.title);
  });
  draw();
  if (game.state.notice) showNotice(game, game.state.notice);
  else if (invites() || (isNew(secretOf(game.id)) && !isWatching(game.state))) openLinks();
  reportSeats();
}

/**
 * @param {Update} update
 * @param {string} title
 */
function tellNews({ state, previous, own }, title) {
  const name = opponentName(state);
  if (state.seated && !previous.seated) toast(t("online.joined", { name }));
  if (state.rematch && !previous.rematch) toast(t("online.rematch.ready", { name }));
  else if (state.rematch_offer !== previous.rematch_offer) {
    if (!state.rematch_offer) toast(t("online.rematch.dropped"));
    else toast(t(state.rematch_offer === state.viewer ? "online.rematch.sent" : "online.rematch.offered", { name }));
  }
  if (state.your_turn && !previous.your_turn && !own) notifyOfTurn(state.id, title);
}

/**
 * @param {Connection} game
 * @param {string} notice
 */
function showNotice(game, notice) {
  const onclick = reporting(() => download(game.id, true));
  openDialog(
    t("online.notice"),
    h("p", {}, notice),
    game.state.can_download && h("button", { type: "button", onclick }, t("online.notice.original")),
  );
}
