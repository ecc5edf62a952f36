// An attack after its declaration: artillery, hits, close combat and losses (8.4 to 8.11).

import { t } from "../../lib/i18n.js";
import { distinct, offers, withVerb } from "../actions.js";
import { aboutBlock, aboutPosition, acceptMarked, back, blockButtons, done, litBlocks, series } from "./parts.js";

/** @import { Button, Lit, Moment, Offer } from "../types.js" */

/** A token is clicked in the tray, and then placed on the map, if it has more than one place to go. @param {Moment} moment @returns {Offer} */
export function artillery(moment) {
  const { legal, names, selection, view, shortcuts } = moment;
  const placings = (/** @type {string} */ token) => withVerb(legal, "place").filter(({ name }) => name === token);
  const likeliest = withVerb(legal, "place")[0]?.numbers[0] ?? view.attack?.columns[0].target;
  /** @type {Offer["token"]} */
  const token = (id) => {
    if (id === selection.token) return { select: {} };
    if (selection.idle) return { action: `commit ${id}` };
    if (shortcuts && placings(id).length === 1) return { action: placings(id)[0].text };
    const usable = placings(id).length || offers(legal, `commit ${id}`);
    return usable ? { select: { token: id }, faint: !placings(id).length } : { whyNot: `place ${id} ${likeliest}` };
  };
  const anyFires = withVerb(legal, "place").length > 0;
  if (selection.idle) return { prompt: t("play.prompt.idle"), token, buttons: [back()] };
  if (!selection.token) {
    const idle = shortcuts && anyFires && withVerb(legal, "commit").length > 0;
    const placed = view.attack?.guns.some((gun) => gun.side === view.viewer);
    const label = placed ? t("play.done.artillery") : t("play.skip.artillery");
    return {
      token,
      note: anyFires ? undefined : t("play.no-guns"),
      marked: (shortcuts?.guns ?? shortcuts?.discard)?.tokens,
      ringed: { positions: distinct(withVerb(legal, "place").map(({ numbers }) => numbers[0])) },
      buttons: [
        ...acceptGuns(moment),
        ...acceptMarked(moment, "play.commit.marked"),
        ...(idle ? [{ name: "idle", label: t("play.commit.idle"), select: { idle: true } }] : []),
        ...done(moment, label, (placed || !anyFires) && !shortcuts?.guns),
      ],
    };
  }
  const held = selection.token;
  const commit = { label: t("play.commit"), action: `commit ${held}` };
  /** @type {Lit[]} */
  const lit = placings(held).map(({ text, numbers: [position] }) => ({ kind: "position", position, action: text }));
  const slots = { token: names.tokens[held] };
  return {
    prompt: lit.length ? t("play.prompt.place", slots) : t("play.prompt.commit", slots),
    lit,
    token,
    buttons: [...(offers(legal, commit.action) ? [commit] : []), back()],
    unlit: aboutPosition(`place ${held}`),
  };
}

/** The button that places the marked tokens, and says where. @param {Moment} moment @returns {Button[]} */
function acceptGuns({ shortcuts, names }) {
  if (!shortcuts?.guns) return [];
  const { tokens, positions, actions } = shortcuts.guns;
  const firing = distinct(positions.filter((position) => position !== null));
  const on = (/** @type {number | null} */ position) =>
    tokens.flatMap((token, index) => (positions[index] === position ? names.tokens[token] : [])).join(", ");
  const details = firing.map((each) => t("play.guns.firing", { tokens: on(each), place: names.positions[each] }));
  if (positions.includes(null)) details.push(t("play.guns.idle", { tokens: on(null) }));
  const label = t("play.guns.marked", { count: tokens.length });
  return [{ name: "guns", label, details, tone: "primary", places: { positions: firing }, ...series(...actions) }];
}

/**
 * A choice among the positions of this attack, each lit and with a button.
 * @param {string} verb @param {(position: string) => string} say @returns {(moment: Moment) => Offer}
 */
export function amongPositions(verb, say) {
  return ({ legal, names }) => {
    const actions = withVerb(legal, verb).map(({ text, numbers }) => ({ action: text, position: numbers.at(-1) ?? 0 }));
    const from = legal[0].numbers.slice(0, -1);
    return {
      lit: actions.map((each) => ({ kind: "position", tone: "danger", ...each })),
      buttons: actions.map(
        /** @returns {Button} */ ({ action, position }) => ({
          label: say(names.positions[position]),
          places: { positions: [position] },
          action,
        }),
      ),
      buttonsLead: true,
      ringed: { positions: from },
      unlit: aboutPosition([verb, ...from].join(" ")),
    };
  };
}

/** @param {Moment} moment @returns {Offer} */
export const loss = (moment) => ({
  lit: litBlocks(moment, "reduce"),
  buttons: blockButtons(moment, "reduce", (block) => t("play.reduce", { block })),
  buttonsLead: true,
  unlit: aboutBlock("reduce"),
});
