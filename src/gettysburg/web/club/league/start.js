/** The form that starts a league. */

import { h } from "../../lib/dom.js";
import { choiceCard, choiceGroup, radios } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { nameInput } from "../settings.js";
import { termsForm } from "../terms.js";

/** @import { ClubView } from "../../client/types.js" */
/** @import { Chosen } from "../../lib/forms.js" */

/** @type {import("../frame.js").Page} */
export async function newLeaguePage({ club, offer }) {
  /** @type {ClubView} */
  const view = await club.ask("GET", "");
  const members = view.members.toSorted((a, b) => a.name.localeCompare(b.name));
  const most = club.limits.league_players;
  const players = new Set(members.length <= most ? members.map(({ id }) => id) : []);
  const formats = ["single", "both"].map((value) => ({
    value,
    label: t(`club.league.${value}`),
    note: t(`club.league.${value}.note`),
  }));

  /** @param {Chosen} chosen @param {(change: Chosen) => void} choose */
  function own(chosen, choose) {
    /** @param {{ target: HTMLInputElement }} event */
    function onchange({ target }) {
      players[target.checked ? "add" : "delete"](Number(target.value));
      choose({});
    }
    const cards = members.map(({ id, name }) =>
      choiceCard("checkbox", "members", { value: String(id), label: name }, players.has(id)),
    );
    const each = (players.size - 1) * (chosen.format === "both" ? 2 : 1);
    const size =
      players.size < 2 || players.size > most
        ? t("server.league-size", { limit: most })
        : t("club.league.size", { players: players.size, count: each, total: (each * players.size) / 2 });
    return [
      nameInput(t("club.league.name"), offer),
      h("div", { class: "club-entrants", onchange }, choiceGroup(t("club.league.players"), cards)),
      radios(t("club.league.format"), "format", formats, chosen.format),
      h("p", { class: "notice", role: "status" }, size),
    ];
  }

  return termsForm(offer, t("club.league.start"), own, async (terms, answers) => {
    const league = { members: [...players], both_sides: answers.get("format") === "both" };
    await club.organise("POST", "leagues", { ...terms, ...league });
    location.assign(club.href("league", terms.id));
  });
}
