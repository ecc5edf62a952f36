/** What a club's pages share: its heading, its tabs, and staying fresh. */

import { failedWith, messageOf } from "../client/api.js";
import { reporting, toast } from "../lib/announce.js";
import { h, useStyles } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { showInvitation, showOwnLinks } from "./links.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { Offer } from "../client/types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @typedef {{ club: ClubAccess, offer: Offer, param: string, signal: AbortSignal }} Visit */
/** @typedef {(visit: Visit) => Promise<Child>} Page */

await Promise.all(["../lobby/lobby.css", "club.css"].map((sheet) => useStyles(new URL(sheet, import.meta.url))));

const REFRESH_MS = 15_000;

/** @param {ClubAccess} club @param {string} current @param {Child} content */
export function frame(club, current, content) {
  const { name, member_name, open_to_all, front_page } = club.info;
  const inside = club.member ?? club.organiser;
  const tabs = ["", "games", "members", ...(inside ? ["settings"] : [])].map((tab) =>
    h(
      "a",
      { href: club.href(tab), "aria-current": tab === current ? "page" : null },
      t(`club.tab.${tab || "overview"}`),
    ),
  );
  const standing = [
    member_name && t("club.you.member", { name: isolated(member_name) }),
    club.organiser && t("club.you.organiser"),
    front_page && t("club.public"),
    !inside && !open_to_all && t("club.you.visitor"),
  ];
  const joins = !club.member && (club.organiser || (front_page && open_to_all));
  return h(
    "div",
    { class: "page club" },
    h(
      "header",
      { class: "club-head" },
      h("div", {}, h("h1", { dir: "auto" }, name), h("p", { class: "muted" }, standing.filter(Boolean).join(" "))),
      h(
        "div",
        { class: "row" },
        joins && h("a", { class: "button", href: `#/club-join/${club.id}` }, t("club.join.as-player")),
        club.organiser && button(t("club.invite"), () => showInvitation(club)),
        inside && button(t("club.links"), () => showOwnLinks(club)),
      ),
    ),
    h("nav", { class: "club-tabs", "aria-label": t("club.tabs") }, tabs),
    content,
  );
}

/**
 * It shows the failure of its work, if any.
 * @param {string} label @param {() => unknown} work @param {import("../lib/dom.js").Attributes} attributes
 */
export const button = (label, work, attributes = {}) =>
  h("button", { type: "button", onclick: reporting(work), ...attributes }, label);

/** @param {string} title @param {Child} tools @param {Child[]} content */
export const section = (title, tools, ...content) =>
  h("section", {}, h("div", { class: "lobby-heading" }, h("h2", { dir: "auto" }, title), tools), content);

/** @param {HTMLElement[]} rows @param {string} empty What stands for no rows. */
export const rowsOr = (rows, empty) =>
  rows.length ? h("ul", { class: "lobby-games" }, rows) : h("p", { class: "muted" }, empty);

/** It scrolls sideways by itself, also by keyboard. @param {string} label @param {Child} head @param {Child} rows */
export const table = (label, head, rows) =>
  h(
    "div",
    { class: "club-table", role: "region", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );

/**
 * Shows what it fetches: now, at intervals, and whenever the function that it gives is called.
 * @template Data
 * @param {() => Promise<Data>} fetch
 * @param {(data: Data, refresh: () => Promise<void>) => void} show
 * @param {AbortSignal} signal Ends it.
 */
export async function keepFresh(fetch, show, signal) {
  let [requests, timer] = [0, 0];

  async function refresh() {
    const request = ++requests;
    const data = await fetch();
    if (request === requests && !signal.aborted) show(data, refresh);
  }

  /** @param {unknown} error */
  function fail(error) {
    if (failedWith(error, "unreachable") || signal.aborted) return;
    if (failedWith(error, "unknown-club")) clearInterval(timer);
    toast(messageOf(error));
  }

  await refresh();
  timer = setInterval(() => refresh().catch(fail), REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(fail), { signal });
  return refresh;
}
