// Declaring an attack: the position, the target, the route, the leader and the blocks (8.2).

import { t } from "../../lib/i18n.js";
import { distinct, offers, withVerb } from "../actions.js";
import { resultRange } from "../labels.js";
import { aboutBlock, back, blockButtons, done, endTurn, litBlocks, series, takeBack } from "./parts.js";

/** @import { Action } from "../actions.js" */
/** @import { Button, Choice, Lit, Moment, Offer, Selection } from "../types.js" */
/** @import { Spot } from "../../board/types.js" */

/** @param {Moment} moment @returns {Offer} */
export function attacks(moment) {
  const label = moment.view.phase.targets.length ? t("play.done.attacks") : t("play.skip.attacks");
  return { buttons: [...done(moment, label, false), ...endTurn(moment)], ...newColumn(moment) };
}

/** @param {Moment} moment @returns {Offer} */
export const leader = (moment) => ({
  lit: litBlocks(moment, "lead"),
  buttons: [...blockButtons(moment, "lead", (block) => t("play.lead", { block })), ...takeBack(moment)],
  buttonsLead: true,
  unlit: aboutBlock("lead"),
});

/** @param {Moment} moment @returns {Offer} */
export function column(moment) {
  if (moment.selection.second) return { prompt: t("play.prompt.second"), buttons: [back()], ...newColumn(moment) };
  /** @type {Button[]} */
  const buttons = blockButtons(moment, "add", (block) => t("play.add", { block }));
  if (withVerb(moment.legal, "column").length) buttons.push({ label: t("play.second"), select: { second: true } });
  buttons.push(...takeBack(moment));
  if (offers(moment.legal, "declare")) buttons.push({ label: t("play.declare"), action: "declare", tone: "primary" });
  return { lit: litBlocks(moment, "add"), buttons, buttonsLead: true, unlit: aboutBlock("add") };
}

/** Either end of a column may be clicked first. @param {Moment} moment @returns {Offer} */
function newColumn(moment) {
  const { names, preview, selection } = moment;
  const { origin, target } = selection;
  const unlit = (/** @type {Spot} */ spot) => aboutColumn(moment, spot);
  const columns = matching(moment, selection);
  const end = (/** @type {0 | 1} */ which) => distinct(columns.map(({ numbers }) => numbers[which]));
  /** @type {Lit[]} */
  const origins = end(0).map((position) => ({
    kind: "position",
    position,
    drags: target === undefined,
    ...narrow(moment, { ...selection, origin: position }),
  }));
  /** @type {Lit[]} */
  const targets = end(1).map((position) => ({
    kind: "position",
    position,
    tone: "danger",
    ...narrow(moment, { ...selection, target: position }),
  }));
  if (origin === undefined && target === undefined) {
    /** A block that is dragged leads. @type {Offer["instead"]} */
    const instead = ({ block, position }, { grabbed }) =>
      grabbed && position !== null && block?.id && moment.shortcuts?.leaders.includes(block.id)
        ? narrow(moment, { ...selection, origin: position, leader: block.id })
        : null;
    return { lit: moment.shortcuts ? [...origins, ...targets] : origins, instead, unlit };
  }
  if (origin === undefined) {
    const prompt = t("play.prompt.origin", { target: names.positions[target ?? 0] });
    return { prompt, lit: origins, ringed: { positions: end(1) }, buttons: [back()], unlit };
  }
  if (target === undefined) {
    const prompt = t("play.prompt.target", { origin: names.positions[origin] });
    return { prompt, lit: targets, ringed: { positions: [origin] }, buttons: [back()], unlit };
  }
  const buttons = columns.map(({ text, numbers: [, , ...areas] }) => {
    const [first, last] = areas.map((area) => names.areas[area]);
    return {
      label: last ? t("play.route.two", { first, last }) : t("play.route.one", { first }),
      details: [resultRange(preview.forecasts[text])],
      places: { areas },
      name: text,
      ...opening(text, selection),
    };
  });
  const lit = tellingAreas(columns, selection);
  return {
    prompt: t("play.prompt.route"),
    lit,
    ringed: { positions: [origin, target] },
    buttons: [...buttons, back()],
    buttonsLead: true,
    unlit,
  };
}

/** @param {Moment} moment @param {Selection} selection */
const matching = ({ legal }, { origin, target }) =>
  withVerb(legal, "column").filter(({ numbers: [from, to] }) => (origin ?? from) === from && (target ?? to) === to);

/** When only one column fits what is clicked, nothing is left to ask. A lesson asks for both ends. @param {Moment} moment @param {Selection} selection @returns {Choice} */
function narrow(moment, selection) {
  const columns = matching(moment, selection);
  const whole = selection.origin !== undefined && selection.target !== undefined;
  return (whole || moment.shortcuts) && columns.length === 1
    ? opening(columns[0].text, selection)
    : { select: selection };
}

/** @param {string} column @param {Selection} selection @returns {Choice} */
const opening = (column, { leader }) => (leader ? series(column, `lead ${leader}`) : { action: column });

/** The areas that only one of the routes crosses, so that a click on one picks it. @param {Action[]} columns @param {Selection} selection @returns {Lit[]} */
function tellingAreas(columns, selection) {
  const crossed = columns.flatMap(({ text, numbers }) =>
    numbers.slice(2).map((area) => ({ area, ...opening(text, selection) })),
  );
  return crossed
    .filter(({ area }) => crossed.filter((other) => other.area === area).length === 1)
    .map((each) => ({ kind: "area", ...each }));
}

/** @param {Moment} moment @param {Spot} spot @returns {Choice | null} */
function aboutColumn(moment, { position, block }) {
  if (position === null) return null;
  const { selection, view } = moment;
  const own = block?.side === view.viewer;
  const fresh = { second: selection.second, [own ? "origin" : "target"]: position };
  const otherEnd = own ? selection.target : selection.origin;
  if (otherEnd === undefined && matching(moment, fresh).length) return { select: fresh };
  if (otherEnd === undefined && !block) return null;
  const far = otherEnd ?? nearest(moment, position, !own);
  if (far === undefined) return null;
  const [origin, target] = own ? [position, far] : [far, position];
  return { whyNot: `column ${origin} ${target} ${directRoute(moment, origin, target).join(" ")}` };
}

/** The nearest position that one's own side holds, or the enemy's. @param {Moment} moment @param {number} from @param {boolean} own */
function nearest({ view, geometry }, from, own) {
  const distance = (/** @type {number} */ position) => geometry.distanceTo(geometry.middles[from], position);
  return Object.entries(view.armies)
    .filter(([side]) => (side === view.viewer) === own)
    .flatMap(([, army]) => army.blocks.flatMap(({ position }) => position ?? []))
    .sort((a, b) => distance(a) - distance(b))
    .at(0);
}

/** The route that a player has in mind, for the server to judge. @param {Moment} moment @param {number} origin @param {number} target */
function directRoute({ geometry }, origin, target) {
  const [starts, ends] = [origin, target].map((end) => geometry.board.positions[end].faces.map(({ front }) => front));
  const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
  const shared = pairs.find(([start, end]) => start === end);
  return shared?.slice(1) ?? pairs.find(([start, end]) => geometry.between(start, end) >= 0) ?? pairs[0];
}
