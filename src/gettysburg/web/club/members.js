/** A club's members, with their records and, if the club wants them, their ratings. */

import { messageOf } from "../client/api.js";
import { ask } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { isolated } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { button, keepFresh, table } from "./frame.js";

/** @import { ClubRatings, ClubView, MemberName, MemberRating } from "../client/types.js" */

/** @type {import("./frame.js").Page} */
export async function membersPage({ club, signal }) {
  const element = h("section", { class: "stack" });
  /** By member. They come after the rest, since they can take seconds. @type {Map<number, MemberRating>} */
  let ratings = new Map();
  let aboutRatings = t("club.ratings.working");
  /** @type {ClubView} */
  let view;

  /** @param {MemberName} member */
  async function remove({ id, name }) {
    const [title, message] = [t("club.remove.title", { name: isolated(name) }), t("club.remove.warning")];
    if (!(await ask({ title, message, confirm: t("club.remove"), danger: true }))) return;
    await club.organise("DELETE", `members/${id}`);
    await refresh();
  }

  function draw() {
    const { members, rated, you } = view;
    const elo = (/** @type {MemberName} */ { id }) => ratings.get(id)?.elo ?? Number.MIN_SAFE_INTEGER;
    const sorted = members.toSorted((a, b) => elo(b) - elo(a) || a.name.localeCompare(b.name));
    const columns = ["name", "won", "lost", ...(rated ? ["rating"] : [])];
    const head = () => [
      columns.map((column) => h("th", { scope: "col", class: column }, t(`club.column.${column}`))),
      club.organiser && h("td"),
    ];
    const rows = () =>
      sorted.map((member) =>
        h(
          "tr",
          { key: member.id, class: member.id === you?.id && "own" },
          h("th", { scope: "row", class: "name", id: `member-${member.id}` }, h("bdi", {}, member.name)),
          h("td", {}, member.won),
          h("td", {}, member.lost),
          rated && h("td", {}, rating(ratings.get(member.id))),
          club.organiser &&
            h(
              "td",
              {},
              member.id !== you?.id &&
                button(t("club.remove"), () => remove(member), { "aria-describedby": `member-${member.id}` }),
            ),
        ),
      );
    render(element, () => [
      h("h2", {}, t("club.count.members", { count: members.length })),
      rated && h("p", { class: "muted" }, aboutRatings),
      members.length > 0 && table(t("club.tab.members"), head(), rows()),
    ]);
  }

  async function fetchRatings() {
    try {
      /** @type {ClubRatings} */
      const reply = await club.ask("GET", "ratings", undefined, { signal });
      ratings = new Map(reply.ratings.map((each) => [each.id, each]));
      aboutRatings = t("club.ratings.about", { count: reply.games });
    } catch (error) {
      aboutRatings = messageOf(error);
    }
    draw();
  }

  /** @param {ClubView} fetched */
  function show(fetched) {
    view = fetched;
    draw();
    if (view.rated) fetchRatings();
  }

  const refresh = await keepFresh(() => club.ask("GET", ""), show, signal);
  return element;
}

/** @param {MemberRating | undefined} rated */
function rating(rated) {
  if (!rated) return "–";
  const { elo, low, high } = rated;
  return [h("strong", {}, elo), " ", h("small", { class: "club-range" }, t("club.ratings.range", { low, high }))];
}
