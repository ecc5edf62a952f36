/** A player's links to one game on a host. */

import { askGame } from "../../client/games.js";
import { isNew, secretOf, setNew } from "../../client/keyring.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { notificationSwitch } from "../notifications.js";
import { aboutOpening } from "../opening.js";
import { allGamesButton } from "./all-games.js";
import { linkBox, loopbackWarning } from "./link-box.js";

/** @import { Links } from "../../client/types.js" */

/** @param {import("../../client/connection.js").Connection} game */
export async function showLinks(game) {
  const { id, state } = game;
  const secret = secretOf(id);
  const online = state.kind === "online";
  /** @type {Partial<Links>} */
  const { invitation, watch } = online ? await askGame("GET", id, "links") : {};
  if (game.closing.aborted) return;
  const welcome = isNew(secret);
  const invite = invitation ? linkBox("join", id, invitation) : null;
  const title = () => (welcome ? t("online.keep.title") : t("online.links"));
  const focusFirstLink = () => dialog.querySelector(".online-link")?.querySelector("button")?.focus();
  const dialog = openDialog(
    invite ? t("online.invite.title") : title(),
    invite,
    invite && aboutOpening(state),
    // A seat in a club's game is opened by its member's link, which opens his other games too.
    watch === null ? linkBox("member", secret) : linkBox("seat", id, secret),
    watch && (invite || !welcome) && linkBox("watch", id, watch),
    welcome && online && notificationSwitch(),
    loopbackWarning(),
    h(
      "form",
      { method: "dialog", class: "row end online-leave" },
      allGamesButton(),
      h("button", {}, t("online.to-the-board")),
    ),
  );
  focusFirstLink();
  dialog.addEventListener("close", () => setNew(secret, false));
  game.on("state", ({ state }) => {
    if (!state.seated || !invite?.isConnected) return;
    // The dialog stays: he may be reading it, or not have kept his own link yet.
    const focused = invite.contains(document.activeElement);
    invite.remove();
    dialog.ariaLabel = title();
    dialog.querySelector("h2")?.replaceChildren(title());
    if (focused) focusFirstLink();
  });
}
