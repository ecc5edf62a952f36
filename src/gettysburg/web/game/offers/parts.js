// What the offers of several steps are made of.

import { t } from "../../lib/i18n.js";
import { offers, withVerb } from "../actions.js";
import { blockLabel } from "../labels.js";

/** @import { Button, Choice, Lit, Moment } from "../types.js" */
/** @import { Spot } from "../../board/types.js" */

/** The button that ends a step, while it may be ended. @param {Moment} moment @param {string} label @param {boolean} usual whether it is the expected answer @returns {Button[]} */
export const done = ({ legal }, label, usual = true) =>
  offers(legal, "done") ? [{ label, action: "done", tone: usual ? "primary" : undefined }] : [];

/** An action to play if it is legal, and otherwise to ask the reason for. @param {Moment} moment @param {string} action @returns {Choice} */
export const attempt = ({ legal }, action) => (offers(legal, action) ? { action } : { whyNot: action });

/** @param {Moment} moment */
export const ownBlocks = ({ view }) => view.armies[view.viewer].blocks;

/** @param {Moment} moment @param {string} id */
export const ownBlock = (moment, id) => ownBlocks(moment).filter((block) => block.id === id)[0];

/** @param {Moment} moment @param {string} verb @returns {Lit[]} */
export const litBlocks = ({ legal }, verb) =>
  withVerb(legal, verb).map(({ name, text }) => ({ kind: "block", id: name, action: text }));

/** Blocks in one stack are small on the map, so they get buttons too. @param {Moment} moment @param {string} verb @param {(block: string) => string} say @returns {Button[]} */
export const blockButtons = (moment, verb, say) =>
  withVerb(moment.legal, verb).map(({ name, text }) => ({
    label: say(blockLabel(ownBlock(moment, name), moment.names)),
    action: text,
  }));

/** What a click on an unlit block of one's own would mean. @param {string} verb @returns {(spot: Spot) => Choice | null} */
export const aboutBlock =
  (verb) =>
  ({ block }) =>
    block?.id ? { whyNot: `${verb} ${block.id}` } : null;

/** What a click on an unlit position would mean. @param {string} start the action, without its position @returns {(spot: Spot) => Choice | null} */
export const aboutPosition =
  (start) =>
  ({ position }) =>
    position === null ? null : { whyNot: `${start} ${position}` };

/** Takes back the last action, if that can be done. @param {Moment} moment @returns {Button[]} */
export const takeBack = ({ canUndo }) => (canUndo ? [{ label: t("play.back"), undo: true, tone: "back" }] : []);

/** Drops what was selected. @returns {Button} */
export const back = () => ({ label: t("play.back"), select: {}, tone: "back" });

/** Several actions as one. @param {string[]} actions @returns {Choice} */
export const series = (...actions) => ({ shortcut: { kind: "series", actions } });

/** "End turn and Hold" and its like. @param {Moment} moment @param {boolean} usual whether it is the expected answer @returns {Button[]} */
export function endTurn({ shortcuts }, usual = false) {
  const orders = /** @type {const} */ (["hold", "attack"]).filter((order) => order in (shortcuts?.endings ?? {}));
  return orders
    .filter((order) => usual || order === "hold")
    .map((order) => {
      const count = shortcuts?.endings[order];
      return {
        name: `end-${order}`,
        label: t(`play.end-turn.${order}`),
        details: count ? [t("play.order.cost", { count })] : [],
        tone: usual && order === "hold" ? "primary" : undefined,
        warn: shortcuts?.loss,
        shortcut: { kind: "end-turn", order },
      };
    });
}

/** Why the player's blocks will not take the objectives that they stand at. @param {Moment} moment */
export function hinderedClaims({ preview, view, names }) {
  return preview.claims
    .filter(({ side, hindrance }) => side === view.viewer && hindrance)
    .map(({ area, hindrance }) => t(`play.claim.${hindrance}`, { subject: names.areas[area] }))
    .join(" ");
}

/** The tokens that are marked to go, and the button that accepts them. @param {Moment} moment @param {string} key its label's @returns {Button[]} */
export function acceptMarked({ shortcuts, names }, key) {
  if (!shortcuts?.discard) return [];
  const { tokens, actions } = shortcuts.discard;
  const label = t(key, { count: tokens.length, tokens: tokens.map((token) => names.tokens[token]).join(", ") });
  return [{ name: "discard", label, tone: "primary", ...series(...actions) }];
}
