/** A league: its cross table, its games, and the organiser's settlements. */

import { ask, openDialog } from "../../lib/dialog.js";
import { h, render } from "../../lib/dom.js";
import { saveFile } from "../../lib/download.js";
import { isolated } from "../../lib/format.js";
import { form, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { readingList } from "../../rules/readings.js";
import { button, keepFresh, rowsOr, section } from "../frame.js";
import { gameRow, playerFilter, plays, versus } from "../games.js";
import { aboutTerms } from "../terms.js";
import { crossTable, tableKey } from "./cross-table.js";

/** @import { ClubAccess } from "../../client/clubs.js" */
/** @import { ClubView, LeagueInfo, LeagueView, MemberName, PairingView } from "../../client/types.js" */

/** How many more games each click shows. */
const SOME = 30;

/** @param {LeagueInfo} league */
const progress = ({ games, decided }) =>
  decided === games ? t("club.league.over") : t("club.league.progress", { decided, count: games });

/** @param {LeagueInfo} league */
const facts = ({ terms, both_sides, players }) =>
  [terms.title, t(`club.league.${both_sides ? "both" : "single"}`), t("club.count.players", { count: players })].join(
    " · ",
  );

/** @param {ClubAccess} club @param {LeagueInfo} league */
export const leagueRow = (club, league) =>
  h(
    "li",
    { class: "lobby-game", key: `league ${league.id}` },
    h(
      "div",
      { class: "lobby-game-text" },
      h("a", { href: club.href("league", league.id) }, h("bdi", {}, league.name)),
      h("small", {}, facts(league)),
    ),
    h("span", { class: "lobby-turn" }, progress(league)),
  );

/** @param {PairingView} game */
const isOpen = ({ winner, settlement }) => !winner && !settlement;

/** @type {import("../frame.js").Page} */
export async function leaguePage({ club, param, signal }) {
  const [element, route] = [h("div", { class: "lobby" }), `leagues/${encodeURIComponent(param)}`];
  /** @type {ClubView} */
  const { you } = await club.ask("GET", "");
  const list = { member: 0, wanted: SOME };
  /** @type {LeagueView} */
  let league;

  /** @param {Partial<typeof list>} change */
  function choose(change) {
    Object.assign(list, change);
    draw();
  }

  /** @param {PairingView} game */
  function settle(game) {
    const settlements = [
      ...SIDES.map((side) => ({ value: side, label: t("club.settle.for", { name: isolated(game[side].name) }) })),
      { value: "void", label: t("club.settle.void"), note: t("club.settle.void.note") },
    ];
    const fields = () => [
      radios(versus(game), "settlement", settlements, game.settlement),
      h("p", {}, t("club.settle.warning")),
    ];
    const dialog = openDialog(
      t("club.settle.title"),
      form(fields, t("club.settle"), async (answers) => {
        await club.organise("PUT", `${route}/pairings/${game.id}`, { settlement: answers.get("settlement") });
        dialog.close();
        await refresh();
      }),
    );
  }

  /** @param {MemberName[]} players */
  function chooseWhoWithdraws(players) {
    const cards = players.map(({ id, name }) => ({ value: String(id), label: name }));
    const fields = () => [radios(t("club.column.name"), "member", cards, null), h("p", {}, t("club.withdraw.warning"))];
    const dialog = openDialog(
      t("club.withdraw.player"),
      form(fields, t("club.withdraw"), async (answers) => {
        await club.organise("DELETE", `${route}/players/${answers.get("member")}`);
        dialog.close();
        await refresh();
      }),
    );
  }

  async function withdraw() {
    const question = { title: t("club.withdraw.own"), message: t("club.withdraw.warning") };
    if (!(await ask({ ...question, confirm: t("club.withdraw"), danger: true }))) return;
    await club.ask("DELETE", `${route}/players/${you?.id}`);
    await refresh();
  }

  function tools() {
    const open = league.pairings.filter(isOpen);
    const active = league.standings
      .map(({ member }) => member)
      .filter(({ id }) => open.some((game) => plays(game, id)));
    /** @param {string} sheet */
    const download = async (sheet) => saveFile(await club.ask("GET", `${route}/csv`, undefined, { query: { sheet } }));
    return h(
      "div",
      { class: "row" },
      ["table", "games"].map((sheet) => button(t(`club.league.csv.${sheet}`), () => download(sheet))),
      club.organiser
        ? active.length > 0 && button(t("club.withdraw.player"), () => chooseWhoWithdraws(active))
        : active.some(({ id }) => id === you?.id) && button(t("club.withdraw.own"), withdraw),
    );
  }

  function games() {
    const rank = (/** @type {PairingView} */ game) => (isOpen(game) ? Number(!plays(game, you?.id)) : 2);
    const all = league.pairings.filter((game) => !list.member || plays(game, list.member));
    const shown = all.toSorted((a, b) => rank(a) - rank(b)).slice(0, list.wanted);
    const rows = shown.map((game) => {
      const about = { class: "quiet", "aria-describedby": `pairing-${game.id}` };
      const settles = club.organiser && (game.settlement || !game.winner);
      return gameRow(club, game, you, settles && button(t("club.settle"), () => settle(game), about));
    });
    const players = league.standings.map(({ member }) => member);
    return section(
      t("club.tab.games"),
      playerFilter(players, list.member, (member) => choose({ member })),
      rowsOr(rows, t("club.games.playing.none")),
      shown.length < all.length && button(t("lobby.more"), () => choose({ wanted: list.wanted + SOME })),
    );
  }

  function draw() {
    const { name, terms } = league;
    render(element, () => [
      section(
        name,
        h("span", { class: "lobby-turn" }, progress(league)),
        h(
          "div",
          { class: "stack" },
          h("p", {}, facts(league), ". ", aboutTerms(terms), terms.clock && ` ${t("club.league.clocks")}`),
          crossTable(club, league, you),
          tableKey(),
          h("p", { class: "muted" }, t("club.league.tie-breaks")),
          readingList(terms.readings, terms.numbers),
          tools(),
        ),
      ),
      games(),
    ]);
  }

  /** @param {LeagueView} fetched */
  function show(fetched) {
    league = fetched;
    draw();
  }

  const refresh = await keepFresh(() => club.ask("GET", route), show, signal);
  return element;
}
