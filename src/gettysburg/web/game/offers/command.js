// The choices made for the whole army: turn length, orders, returned tokens, objectives and the night.

import { t } from "../../lib/i18n.js";
import { enemyOf } from "../../lib/sides.js";
import { distinct, withVerb } from "../actions.js";
import {
  aboutBlock,
  aboutPosition,
  acceptMarked,
  attempt,
  back,
  blockButtons,
  done,
  endTurn,
  hinderedClaims,
  litBlocks,
} from "./parts.js";

/** @import { Button, Lit, Moment, Offer } from "../types.js" */

/** @param {Moment} moment @returns {Offer} */
export function duration({ legal, preview, view }) {
  const enemy = enemyOf(view.viewer);
  const buttons = legal.map(({ text, numbers: [count] }) => {
    const { draw, steps, binds } = preview.turns[text];
    const details = [
      t("play.turn.draw", { count: draw[view.viewer] }),
      t("play.turn.steps", { own: steps[view.viewer], enemy: steps[enemy] }),
      binds ? t("play.turn.binds") : t("play.turn.free"),
    ];
    return { label: t("time.hours", { count }), details, action: text };
  });
  return { buttons };
}

/** @param {Moment} moment @returns {Offer} */
export function orders(moment) {
  const buttons = ["attack", "hold", "withdraw"].map((order) => {
    const cost = moment.preview.orders[`order ${order}`];
    const details = cost ? [t(`play.order.${order}`)] : [t("play.order.barred")];
    if (cost?.tokens) {
      const count = cost.tokens;
      details.push(cost.deferred ? t("play.order.cost-tonight", { count }) : t("play.order.cost", { count }));
    }
    if (cost?.becomes_first) details.push(t("play.order.first"));
    return { label: t(`order.${order}`), details, ...attempt(moment, `order ${order}`) };
  });
  return { buttons, note: hinderedClaims(moment) || undefined };
}

/** @param {Moment} moment @returns {Offer} */
export function returns(moment) {
  const accept = acceptMarked(moment, "play.discard");
  return {
    token: (token) => attempt(moment, `return ${token}`),
    marked: moment.shortcuts?.discard?.tokens,
    automatic: accept[0],
    buttons: [...accept, ...done(moment, t("play.done.returns"))],
  };
}

/** @param {Moment} moment @returns {Offer} */
export function objectives(moment) {
  const { legal, selection, view, shortcuts, names } = moment;
  const region = moment.scenario.battlefield;
  const moves = withVerb(legal, "objective");
  const origins = distinct(moves.map(({ numbers }) => numbers[0]));
  const from = selection.objective;
  if (from === undefined) {
    // Markers keep apart (11.3), so an area is next to only one of them.
    const ends = (shortcuts ? moves : []).map(
      /** @returns {Lit} */ ({ text, numbers: [origin, area] }) => ({
        kind: "area",
        area,
        label: t("play.objective-to", { origin: names.areas[origin], area: names.areas[area] }),
        confirms: true,
        action: text,
      }),
    );
    const label = shortcuts ? t("play.end-turn") : t("play.done.objectives");
    return {
      lit: shortcuts ? ends : origins.map((area) => ({ kind: "area", area, select: { objective: area } })),
      prompt: shortcuts ? t("play.prompt.objectives", { count: view.due }) : undefined,
      note: region.length ? t("play.battlefield") : undefined,
      region,
      ringed: { areas: shortcuts ? origins : [] },
      buttons: done(moment, label, false).map((button) => ({ ...button, warn: shortcuts?.loss })),
      unlit({ area }) {
        if (origins.includes(area)) return { select: { objective: area } };
        const beside = view.objectives.find(
          (each) => each.area === area || moment.geometry.between(each.area, area) >= 0,
        );
        if (!beside) return null;
        return { whyNot: `objective ${beside.area} ${beside.area === area ? neighbour(moment, area) : area}` };
      },
    };
  }
  return {
    prompt: t("play.prompt.objective", { area: names.areas[from] }),
    lit: moves
      .filter(({ numbers }) => numbers[0] === from)
      .map(/** @returns {Lit} */ ({ text, numbers: [, area] }) => ({ kind: "area", area, action: text })),
    region,
    ringed: { areas: [from] },
    buttons: [back()],
    unlit({ area }) {
      if (area === from) return { select: {} };
      return origins.includes(area) ? { select: { objective: area } } : { whyNot: `objective ${from} ${area}` };
    },
  };
}

/** @param {Moment} moment @param {number} area */
const neighbour = ({ geometry }, area) =>
  geometry.board.areas.findIndex(({ id }) => id !== area && geometry.between(area, id) >= 0);

/** @param {Moment} moment @returns {Offer} */
export function fieldWorks(moment) {
  const sites = withVerb(moment.legal, "works");
  return {
    lit: sites.map(({ text, numbers: [position] }) => ({ kind: "position", position, action: text })),
    note: sites.length ? undefined : t("play.no-works"),
    prompt: moment.selection.token && t("play.prompt.works"),
    token: (token) => (token === "march" && sites.length ? { select: moment.selection.token ? {} : { token } } : null),
    buttons: [...done(moment, t("play.done.works")), ...endTurn(moment)],
    unlit: aboutPosition("works"),
  };
}

/** @param {Moment} moment @returns {Offer} */
export const nightChoice = (moment) => ({
  buttons: ["remove", "forgo"].map(
    /** @returns {Button} */ (choice) => ({
      label: t(`play.night.${choice}`),
      details: [t(`play.night.${choice}.details`)],
      ...attempt(moment, `choose ${choice}`),
    }),
  ),
});

/** @param {Moment} moment @returns {Offer} */
export const remove = (moment) => ({ lit: litBlocks(moment, "remove"), unlit: aboutBlock("remove") });

/** @param {Moment} moment @returns {Offer} */
export const forgo = (moment) => ({ buttons: blockButtons(moment, "forgo", (block) => t("play.forgo", { block })) });
