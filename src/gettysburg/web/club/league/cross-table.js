/** A league's standings, with each player's results against each other. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { enemyOf, SIDES } from "../../lib/sides.js";
import { table } from "../frame.js";
import { gameHref, standing, versus } from "../games.js";

/** @import { ClubAccess } from "../../client/clubs.js" */
/** @import { LeagueView, MemberName, PairingView, SideName } from "../../client/types.js" */

const SIGNS = { won: "1", lost: "0", awarded: "+", forfeited: "−", void: "×", playing: "·" };

/** @param {PairingView} game @param {SideName} side @returns {keyof typeof SIGNS} */
function resultFor({ winner, settlement }, side) {
  if (!winner) return settlement ? "void" : "playing";
  if (settlement) return winner === side ? "awarded" : "forfeited";
  return winner === side ? "won" : "lost";
}

/** @param {ClubAccess} club @param {LeagueView} league @param {MemberName | null} you */
export function crossTable(club, { standings, pairings }, you) {
  /** By a side, its player and his opponent. */
  const games = new Map(
    pairings.flatMap((game) => SIDES.map((side) => [`${side} ${game[side].id} ${game[enemyOf(side)].id}`, game])),
  );

  /** @param {MemberName} own @param {MemberName} other */
  function cell(own, other) {
    const signs = SIDES.map((side) => {
      const game = games.get(`${side} ${own.id} ${other.id}`);
      if (!game) return null;
      const [href, label, result] = [gameHref(club, game), `${versus(game)}: ${standing(game)}`, resultFor(game, side)];
      const about = { class: `club-sign ${side} ${result}`, title: label, "aria-label": label };
      return h(href ? "a" : "span", { href, role: !href && "img", ...about }, SIGNS[result]);
    });
    return h("td", { key: other.id, class: own === other ? "club-cross self" : "club-cross" }, signs);
  }

  /** @param {string} name */
  const column = (name) => h("th", { scope: "col", class: name }, t(`club.column.${name}`));
  const head = [
    ["place", "name", "points", "played"].map(column),
    standings.map(({ member }, index) =>
      h("th", { key: member.id, scope: "col", title: member.name, "aria-label": member.name }, letter(index)),
    ),
    ["head-to-head", "sonneborn-berger"].map(column),
  ];
  const rows = standings.map((row, index) =>
    h(
      "tr",
      { key: row.member.id, class: row.member.id === you?.id && "own" },
      h("td", {}, row.place),
      h(
        "th",
        { scope: "row", class: "name" },
        h("small", { class: "club-letter", "aria-hidden": true }, letter(index)),
        h("bdi", {}, row.member.name),
        row.withdrawn && h("small", { class: "muted" }, ` ${t("club.league.withdrawn")}`),
      ),
      h("td", {}, h("strong", {}, row.points)),
      h("td", {}, row.played),
      standings.map(({ member }) => cell(row.member, member)),
      h("td", {}, row.head_to_head),
      h("td", {}, row.sonneborn_berger),
    ),
  );
  return table(t("club.league.table"), head, rows);
}

/** Places can be shared, so the columns go by letters, as a spreadsheet's do. @param {number} index @returns {string} */
const letter = (index) =>
  (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export function tableKey() {
  /** @param {string} kind @param {string} sign */
  const entry = (kind, sign) =>
    h("li", {}, h("span", { class: `club-sign ${kind}` }, sign), " ", t(`club.sign.${kind}`));
  const entries = [...Object.entries(SIGNS), ...SIDES.map((side) => [side, ""])];
  return h(
    "ul",
    { class: "club-key" },
    entries.map(([kind, sign]) => entry(kind, sign)),
  );
}
