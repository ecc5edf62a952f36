/** The players' chat. It opens beside the board and leaves it playable. */

import { get } from "../../client/api.js";
import { reporting, toast } from "../../lib/announce.js";
import { h, render } from "../../lib/dom.js";
import { formatTime } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { playerName } from "../players.js";
import { isLooking, onReturn } from "../presence.js";
import { Conversation } from "./conversation.js";

/** @import { Connection } from "../../client/connection.js" */
/** @import { ChatLine } from "../../client/types.js" */
/** @import { Unsent } from "./conversation.js" */

/** A reader this near the end of the lines, in pixels, is kept there. */
const NEAR_THE_END = 8;

/**
 * Its button, and the panel that the button opens.
 * @param {Connection} game
 */
export function chat(game) {
  const conversation = new Conversation(game, update);
  const button = h("button", { type: "button", "aria-controls": "chat", onclick: () => show(!open) });
  const lines = h("div", { class: "online-lines", role: "log", tabindex: 0, "aria-label": t("online.chat.lines") });
  const panel = h("section", { id: "chat", "aria-label": t("online.chat"), onkeydown });
  let open = false;
  /** How many lines the player has been told of. */
  let told = game.state.chat_length;
  /** @type {number | undefined} */
  let maxlength;

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // Typing here must not reach the game's shortcuts.
    event.stopPropagation();
    if (event.key === "Escape") show(false);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    conversation.sendDraft();
    lines.scrollTop = lines.scrollHeight;
  }

  const show = reporting(async (/** @type {boolean} */ now) => {
    open = now;
    draw();
    lines.scrollTop = lines.scrollHeight;
    (open ? panel.querySelector("input") : button)?.focus();
    if (maxlength) return;
    maxlength = (await get("api/offer").catch(() => ({}))).chat_length;
    draw();
  });

  function update() {
    const { players, viewer } = game.state;
    const last = conversation.lines.slice(told).findLast(({ side }) => side !== viewer);
    if (conversation.lines.length) told = conversation.lines.length;
    if (last && !open) toast(t("online.chat.said", { name: playerName(players, last.side), text: last.text }));
    draw();
  }

  function draw() {
    if (open && isLooking()) conversation.markRead();
    const count = conversation.unread;
    const atTheEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < NEAR_THE_END;
    panel.hidden = !open;
    button.ariaExpanded = String(open);
    button.ariaLabel = count ? t("online.chat.unread", { count }) : null;
    render(button, () => [
      t("online.chat"),
      h("span", { class: "online-unread", "aria-hidden": true }, count > 0 && count),
    ]);
    render(lines, () => [conversation.lines.map(sentLine), conversation.unsent.map(unsentLine)]);
    render(panel, panelView);
    if (atTheEnd) lines.scrollTop = lines.scrollHeight;
  }

  const panelView = () => [
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, t("online.chat")),
      h(
        "button",
        { type: "button", class: "quiet dialog-close", "aria-label": t("shell.close"), onclick: () => show(false) },
        "×",
      ),
    ),
    h("p", { class: "muted" }, t("online.chat.private")),
    lines,
    h(
      "form",
      { class: "online-entry", onsubmit },
      h("input", {
        autocomplete: "off",
        dir: "auto",
        maxlength,
        "aria-label": t("online.chat.message"),
        value: conversation.draft,
        oninput: ({ target }) => conversation.setDraft(target.value),
      }),
      h("button", { class: "primary" }, t("online.chat.send")),
    ),
  ];

  /** @param {ChatLine} line */
  const sentLine = ({ side, time, text }) =>
    h(
      "div",
      { class: `online-line ${side} ${side === game.state.viewer ? "own" : ""}` },
      h("small", {}, h("bdi", {}, playerName(game.state.players, side)), " ", h("time", {}, formatTime(time))),
      h("p", { dir: "auto" }, text),
    );

  /** @param {Unsent} message */
  function unsentLine(message) {
    /** @type {(label: string, work: () => void) => HTMLElement} */
    const choice = (label, work) => {
      const onclick = () => {
        panel.querySelector("input")?.focus();
        work();
      };
      return h("button", { type: "button", onclick }, label);
    };
    return h(
      "div",
      { class: "online-line own unsent", key: message.token },
      h(
        "small",
        {},
        message.refusal ? t("online.chat.refused", { reason: message.refusal }) : t("online.chat.sending"),
      ),
      h("p", { dir: "auto" }, message.text),
      message.refusal &&
        h(
          "div",
          { class: "row" },
          choice(t("shell.try-again"), () => conversation.send(message)),
          choice(t("lobby.delete"), () => conversation.discard(message)),
        ),
    );
  }

  onReturn(draw, game.closing);
  game.closing.addEventListener("abort", () => conversation.unsent.length && toast(t("online.chat.kept")));
  conversation.resume();
  draw();
  return [button, panel];
}
