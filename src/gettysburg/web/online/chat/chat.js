/** The players' chat. It opens beside the board and leaves it playable. */

import { get } from "../../client/api.js";
import { newSecret } from "../../client/keyring.js";
import { reporting, toast } from "../../lib/announce.js";
import { fill, h } from "../../lib/dom.js";
import { ErrorBox } from "../../lib/forms.js";
import { language, t } from "../../lib/i18n.js";
import { playerName } from "../players.js";
import { isLooking, onReturn } from "../presence.js";
import { Conversation } from "./conversation.js";

/** @import { Connection } from "../../client/connection.js" */
/** @import { ChatLine, ClientState } from "../../client/types.js" */

/**
 * Its button, and the panel that the button opens.
 * @param {Connection} game
 */
export function chat(game) {
  const conversation = new Conversation(game, draw);
  const alreadySaid = game.state.chat_length;
  /** @type {ChatLine[]} */
  let drawn = [];
  const badge = h("span", { class: "online-unread", "aria-hidden": true });
  const button = h(
    "button",
    { type: "button", "aria-controls": "chat", "aria-expanded": false },
    t("online.chat"),
    badge,
  );
  const lines = h("div", { class: "online-lines", role: "log", tabindex: 0, "aria-label": t("online.chat.lines") });
  const hide = { onclick: () => show(false), "aria-label": t("shell.close") };
  const panel = h(
    "section",
    { id: "chat", hidden: true, "aria-label": t("online.chat") },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, t("online.chat")),
      h("button", { type: "button", class: "quiet dialog-close", ...hide }, "×"),
    ),
    h("p", { class: "muted" }, t("online.chat.private")),
    lines,
    composer(conversation),
  );
  panel.addEventListener("keydown", (event) => {
    // Typing here must not reach the game's shortcuts.
    event.stopPropagation();
    if (event.key === "Escape") show(false);
  });
  button.addEventListener("click", () => show(Boolean(panel.hidden)));

  /** @param {boolean} open */
  function show(open) {
    panel.hidden = !open;
    button.ariaExpanded = String(open);
    (open ? panel.querySelector("input") : button)?.focus();
    countUnread();
  }

  function countUnread() {
    if (!panel.hidden && isLooking()) conversation.markRead();
    const count = conversation.unread;
    fill(badge, count > 0 && count);
    button.ariaLabel = count ? t("online.chat.unread", { count }) : null;
    lines.scrollTop = lines.scrollHeight;
  }

  function draw() {
    const kept = drawn.filter((line, index) => line.time === conversation.lines[index]?.time).length;
    const fresh = conversation.lines.slice(kept);
    drawn = conversation.lines;
    for (const gone of [...lines.children].slice(kept)) gone.remove();
    lines.append(...fresh.map((line) => drawLine(game.state, line)));
    countUnread();
    const last = fresh.findLast(({ index, side }) => index >= alreadySaid && side !== game.state.viewer);
    if (last && panel.hidden) {
      toast(t("online.chat.said", { name: playerName(game.state.players, last.side), text: last.text }));
    }
  }

  onReturn(countUnread, game.closing);
  return [button, panel];
}

/**
 * @param {ClientState} state
 * @param {ChatLine} line
 */
function drawLine({ players, viewer }, { side, time, text }) {
  const when = new Date(time * 1000).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
  return h(
    "div",
    { class: `online-line ${side} ${side === viewer ? "own" : ""}` },
    h("small", {}, h("bdi", {}, playerName(players, side)), " ", h("time", {}, when)),
    h("p", { dir: "auto" }, text),
  );
}

/** @param {Conversation} conversation */
function composer(conversation) {
  /** The same words sent again after a failure are the same remark. */
  let draft = { text: "", token: "" };
  const trouble = new ErrorBox();
  const input = h("input", { autocomplete: "off", "aria-label": t("online.chat.message") });
  const limitLength = async () => input.setAttribute("maxlength", (await get("api/offer")).chat_length);
  input.addEventListener("focus", reporting(limitLength), { once: true });

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    trouble.attempt(async () => {
      if (text !== draft.text) draft = { text, token: newSecret() };
      send.textContent = t("online.chat.sending");
      try {
        await conversation.say(text.trim(), draft.token);
      } finally {
        send.textContent = t("online.chat.send");
      }
      draft = { text: "", token: "" };
      // What was typed while it was on its way stays.
      input.value = input.value.replace(text, "");
    });
  }

  const send = h("button", { class: "primary" }, t("online.chat.send"));
  return h("form", { class: "stack", onsubmit }, trouble.element, h("div", { class: "online-entry" }, input, send));
}
