/** Both players' clocks beside the board, and the claim of a game on time. */

import { announce, reporting } from "../lib/announce.js";
import { ask } from "../lib/dialog.js";
import { h, render, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { opponentName, playerName } from "./players.js";
import { isLooking } from "./presence.js";
import { secondsLeft, stopwatch, timeLeft } from "./time.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { SideName } from "../client/types.js" */

await useStyles(new URL("online.css", import.meta.url));

const TICK_MS = 500;

/**
 * Null in a game without clocks. They run on while the line is down, as the server's do.
 * @param {Connection} game
 */
export function clockPanel(game) {
  if (!game.state.clocks) return null;
  const element = h("div");
  let elapsed = stopwatch();
  /** @type {string | null} */
  let told = null;
  let hasCome = false;

  function draw() {
    const { clocks, players, viewer, view } = game.state;
    if (!clocks || view.outcome) return render(element, () => null);
    if (!hasCome && isLooking() && clocks.awaited.some((side) => side === viewer)) {
      hasCome = true;
      game.markArrival();
    }
    const { running } = clocks;
    const absent = clocks.awaited.find((side) => side !== viewer);
    const late = running && !secondsLeft(clocks, running, elapsed()) ? running : null;
    const news = late && (late === viewer ? t("clock.out.yours") : t("clock.out", { name: playerName(players, late) }));
    const claims = viewer !== late && viewer !== "spectator";
    /** @param {SideName} side */
    const face = (side) =>
      h(
        "div",
        { class: side === running ? `${side} running` : side },
        h("bdi", {}, side === viewer ? t("online.you") : players[side].name || t(`side.${side}`)),
        " ",
        h("span", { role: "timer" }, timeLeft(secondsLeft(clocks, side, elapsed()), clocks.control)),
      );
    render(element, () => [
      h("div", { class: "online-clocks", role: "group", "aria-label": t("clock.title") }, SIDES.map(face)),
      absent && h("p", { class: "game-status" }, t("clock.awaited", { name: playerName(players, absent) })),
      news &&
        h(
          "div",
          { class: "game-status online-late" },
          h("span", {}, news),
          claims && h("button", { type: "button", onclick: reporting(() => claim(game)) }, t("clock.claim")),
        ),
    ]);
    if (news && news !== told) announce(news);
    told = news;
  }

  game.on("state", () => {
    elapsed = stopwatch();
    draw();
  });
  const timer = setInterval(draw, TICK_MS);
  game.closing.addEventListener("abort", () => clearInterval(timer));
  draw();
  return element;
}

/** @param {Connection} game */
async function claim(game) {
  const message = t("clock.claim.warning", { name: opponentName(game.state) });
  const question = { title: t("clock.claim.title"), message, confirm: t("clock.claim"), cancel: t("clock.wait") };
  if (await ask(question)) await game.claimOnTime();
}
