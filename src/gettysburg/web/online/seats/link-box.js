/** A link to copy, share or scan. Its secret is in the fragment, which a browser sends to no server. */

import { post } from "../../client/api.js";
import { reporting, toast } from "../../lib/announce.js";
import { h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

await useStyles(new URL("../online.css", import.meta.url));

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * @param {"join" | "seat" | "watch" | "shared" | "games" | "club-join" | "member" | "organiser"} kind
 * @param {(string | null)[]} parts What follows the kind in the address.
 */
export function linkBox(kind, ...parts) {
  const value = new URL(`#/${[kind, ...parts].join("/")}`, location.href).href;
  const input = h("input", { id: `link-${kind}`, value, readonly: true, "aria-describedby": `link-${kind}-note` });
  input.addEventListener("focus", () => input.select());

  function copy() {
    input.select();
    // The newer clipboard interface is absent over plain HTTP, which is how a home network is served.
    if (document.execCommand("copy")) toast(t("online.link.copied"));
  }

  const own = ["seat", "games", "member", "organiser"].includes(kind);
  const button = h(
    "button",
    {
      type: "button",
      class: kind.endsWith("join") ? "primary" : null,
      "aria-label": t(`online.link.${kind}.copy`),
      onclick: copy,
    },
    t("online.link.copy"),
  );
  return h(
    "div",
    { class: own ? "online-link private" : "online-link" },
    h("label", { for: input.id }, t(`online.link.${kind}`)),
    h("small", { id: `link-${kind}-note` }, t(`online.link.${kind}.note`)),
    h("div", { class: "online-entry" }, input, button),
    qrCode(value, t(`online.link.${kind}.qr`), own),
  );
}

/**
 * Only one is open at a time, so that a friend who scans the invitation cannot catch the seat's link.
 * @param {string} text
 * @param {string} alt
 * @param {boolean} open
 */
function qrCode(text, alt, open) {
  const image = h("img", { alt, width: 200, height: 200 });
  const details = h("details", { class: "online-qr", open }, h("summary", {}, alt), image);

  async function show() {
    if (!details.open) return;
    for (const other of document.querySelectorAll(".online-qr")) other.toggleAttribute("open", other === details);
    if (!image.src) image.src = (await post("api/qr", { text })).image;
  }

  details.addEventListener("toggle", reporting(show));
  return details;
}

export function loopbackWarning() {
  const host = location.hostname;
  return LOOPBACK.includes(host) && h("p", { class: "notice" }, t("online.links.loopback", { host }));
}
