/** A seated player's links. Each secret is in the fragment, which a browser sends to no server. */

import { toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { askGame } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { secretOf } from "../lib/keyring.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** @param {import("../lib/connection.js").Connection} game */
export async function showLinks(game) {
  const { id } = game;
  const host = location.hostname;
  /** @type {import("../lib/types.js").Links} */
  const { invitation, watch } = await askGame("GET", id, "links");
  const dialog = openDialog(
    invitation ? t("online.invite.title") : t("online.links"),
    invitation && link("join", id, invitation),
    link("seat", id, secretOf(id)),
    link("watch", id, watch),
    LOOPBACK.includes(host) && h("p", { class: "notice" }, t("online.links.loopback", { host })),
    h("form", { method: "dialog", class: "row end" }, h("button", {}, t("online.to-the-board"))),
  );
  dialog.querySelector(".online-link")?.querySelector("button")?.focus();
  game.on("state", ({ state }) => invitation && state.seated && dialog.close());
}

/**
 * @param {"join" | "seat" | "watch"} kind
 * @param {string} id
 * @param {string | null} secret
 */
function link(kind, id, secret) {
  const value = new URL(`#/${kind}/${id}/${secret}`, location.href).href;
  const input = h("input", { id: `link-${kind}`, value, readonly: true, "aria-describedby": `link-${kind}-note` });
  input.addEventListener("focus", () => input.select());

  function copy() {
    input.select();
    // The newer clipboard interface is absent over plain HTTP, which is how a home network is served.
    if (document.execCommand("copy")) toast(t("online.link.copied"));
  }

  const style = kind === "join" ? "primary" : null;
  const button = h(
    "button",
    { type: "button", class: style, "aria-label": t(`online.link.${kind}.copy`), onclick: copy },
    t("online.link.copy"),
  );
  return h(
    "div",
    { class: "online-link" },
    h("label", { for: input.id }, t(`online.link.${kind}`)),
    h("small", { id: `link-${kind}-note` }, t(`online.link.${kind}.note`)),
    h("div", { class: "online-entry" }, input, button),
  );
}
