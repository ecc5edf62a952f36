/** A club's games, to watch or to replay. */

import { reporting } from "../lib/announce.js";
import { h, render } from "../lib/dom.js";
import { formatTime, isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { button, keepFresh, rowsOr } from "./frame.js";

/** @import { ClubAccess } from "../client/clubs.js" */
/** @import { ClubView, MemberName, PairingPage, PairingView } from "../client/types.js" */
/** @import { Child } from "../lib/dom.js" */

/** @param {PairingView} game */
export const versus = ({ union, confederate }) =>
  t("club.game.versus", { union: isolated(union.name), confederate: isolated(confederate.name) });

/** @param {ClubAccess} club @param {PairingView} pairing */
export const gameHref = (club, { game, winner, settlement }) =>
  game && club.href(winner && !settlement ? "replay" : "game", game);

/** @param {PairingView} game @param {number | undefined} id */
export const plays = (game, id) => SIDES.some((side) => game[side].id === id);

/** Who has won, or who is waited for. @param {PairingView} game */
export function standing(game) {
  const { winner, settlement, to_act, absent } = game;
  if (settlement === "void") return t("club.game.void");
  if (winner) return t(settlement ? "club.game.awarded" : "club.game.won", { name: isolated(game[winner].name) });
  if (!to_act) return t("lobby.turn.damaged");
  return t(absent.includes(to_act) ? "club.game.absent" : "club.game.to-act", { name: isolated(game[to_act].name) });
}

/**
 * @param {ClubAccess} club
 * @param {PairingView} game
 * @param {MemberName | null} you
 * @param {Child} [tool]
 */
export function gameRow(club, game, you, tool) {
  const { id, title, league, updated, winner, settlement } = game;
  const side = SIDES.find((each) => game[each].id === you?.id);
  const [href, yours] = [gameHref(club, game), side === game.to_act];
  const facts = [title, league && t("club.game.league"), updated && formatTime(updated)];
  const verb = winner || settlement ? t("online.replay") : side ? t("club.game.play") : t("club.game.watch");
  return h(
    "li",
    { class: `lobby-game ${side ?? ""}`, key: `game ${id}` },
    h(
      "div",
      { class: "lobby-game-text", id: `pairing-${id}` },
      h(href ? "a" : "strong", { href }, versus(game)),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    h("span", { class: yours ? "lobby-turn yours" : "lobby-turn" }, yours ? t("online.your-turn") : standing(game)),
    h(
      "div",
      { class: "lobby-game-tools club-tools" },
      href &&
        settlement !== "void" &&
        h("a", { class: "button quiet", href, "aria-describedby": `pairing-${id}` }, verb),
      tool,
    ),
  );
}

/** @param {MemberName[]} members @param {number} chosen 0 for everyone. @param {(id: number) => unknown} choose */
export function playerFilter(members, chosen, choose) {
  const sorted = members.toSorted((a, b) => a.name.localeCompare(b.name));
  const options = [{ id: 0, name: t("club.games.everyone") }, ...sorted].map(({ id, name }) =>
    h("option", { key: id, value: id }, name),
  );
  const onchange = reporting((/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(Number(target.value)));
  return h("select", { "aria-label": t("club.games.player"), value: chosen, onchange }, options);
}

/** @type {import("./frame.js").Page} */
export async function gamesPage({ club, param, signal }) {
  const element = h("section", { class: "stack" });
  /** @type {ClubView} */
  const { members, you } = await club.ask("GET", "");
  const query = { state: param === "finished" ? param : "playing", member: 0, offset: 0 };

  /** @param {PairingPage} page @param {() => Promise<void>} refresh */
  function show({ games, count }, refresh) {
    /** @param {Partial<typeof query>} change */
    const choose = (change) => {
      Object.assign(query, { offset: 0 }, change);
      return refresh();
    };
    const { state, member, offset } = query;
    const end = offset + games.length;
    /** @param {string} label @param {number} to */
    const turn = (label, to) => button(label, () => choose({ offset: to }).then(() => element.scrollIntoView()));
    render(element, () => [
      h(
        "div",
        { class: "row" },
        ["playing", "finished"].map((each) =>
          button(t(`club.games.${each}`), () => choose({ state: each }), { "aria-pressed": each === state }),
        ),
        playerFilter(members, member, (id) => choose({ member: id })),
      ),
      rowsOr(
        games.map((game) => gameRow(club, game, you)),
        t(`club.games.${state}.none`),
      ),
      games.length < count &&
        h(
          "div",
          { class: "row" },
          offset > 0 && turn(t("club.games.first"), 0),
          h("span", { class: "muted" }, t("club.games.range", { first: offset + 1, last: end, total: count })),
          end < count && turn(t("club.games.older"), end),
        ),
    ]);
  }

  await keepFresh(() => club.ask("GET", "games", undefined, { query }), show, signal);
  return element;
}
