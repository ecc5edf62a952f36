// Picking a block, and where it goes: set-up, withdrawals, retreats, reinforcements and marches.

import { t } from "../../lib/i18n.js";
import { distinct, offers, withVerb } from "../actions.js";
import { blockLabel } from "../labels.js";
import { aboutBlock, attempt, back, blockButtons, done, litBlocks, ownBlock, ownBlocks, takeBack } from "./parts.js";

/** @import { Button, Choice, Lit, Moment, Offer } from "../types.js" */
/** @import { Spot } from "../../board/types.js" */

/** @param {Moment} moment @returns {Offer} */
export function withdrawals(moment) {
  const withdrawn = ownBlocks(moment).some((block) => block.move !== "none");
  return {
    lit: litBlocks(moment, "withdraw"),
    buttons: [
      ...blockButtons(moment, "abandon", (block) => t("play.abandon", { block })),
      ...done(moment, withdrawn ? t("play.done.withdrawals") : t("play.skip.withdrawals")),
    ],
    unlit: aboutBlock("withdraw"),
  };
}

/** @param {Moment} moment @returns {Offer} */
export function reinforcements(moment) {
  const { names, geometry } = moment;
  const waiting = ownBlocks(moment).filter((block) => block.place === "waiting");
  const buttons = waiting.flatMap((block) => {
    const caption = t("play.waits", { block: blockLabel(block, names), entry: names.entries[block.entry ?? ""] });
    const row = { key: block.id ?? "", caption };
    return [
      { row, label: t("play.by-road"), ...attempt(moment, `road ${block.id}`) },
      { row, label: t("play.off-road"), ...attempt(moment, `field ${block.id}`) },
    ];
  });
  return {
    buttons: [...buttons, ...done(moment, t("play.done.reinforcements"), false)],
    ringed: { areas: distinct(waiting.map(({ entry }) => geometry.board.entries[entry ?? ""].area)) },
    unlit: aboutBlock("road"),
  };
}

/** @param {Moment} moment @returns {Offer} */
export function marches(moment) {
  const { legal, selection, view } = moment;
  const lit = ownBlocks(moment).flatMap(
    /** @returns {Lit[]} */ ({ id, position }) => {
      if (!id || position === null) return [];
      if (offers(legal, `march ${id}`)) return [{ kind: "block", id, action: `march ${id}` }];
      const onlyTurns = { select: { origin: position }, whyNot: `march ${id}` };
      return offers(legal, `turn ${position}`) ? [{ kind: "block", id, ...onlyTurns }] : [];
    },
  );
  const offer = { lit, unlit: aboutBlock("march") };
  if (selection.origin !== undefined) {
    const turn = { label: t("play.turn-about"), action: `turn ${selection.origin}` };
    return {
      ...offer,
      prompt: t("play.prompt.only-turn"),
      buttons: [turn, back()],
      buttonsLead: true,
      ringed: { positions: [selection.origin] },
    };
  }
  // A spent token cannot be taken back, so a click on one only offers to spend it.
  if (selection.token) {
    const buttons = [{ label: t("play.spend"), action: "spend" }, back()];
    const token = (/** @type {string} */ id) => (id === "march" ? { select: {} } : null);
    return { ...offer, prompt: t("play.prompt.spend"), buttons, buttonsLead: true, token };
  }
  const bonus = view.phase.march_bonus;
  return {
    ...offer,
    note: bonus ? t("play.march-bonus", { count: bonus }) : undefined,
    buttons: done(moment, t("play.done.marches")),
    token(token) {
      if (token !== "march") return null;
      return offers(legal, "spend") ? { select: { token } } : { whyNot: "spend" };
    },
  };
}

/**
 * @param {string} [verb] the verb that picks another block on the map for this kind of move
 * @returns {(moment: Moment) => Offer}
 */
export function destination(verb) {
  return (moment) => {
    const { legal, earlier, preview, selection, canUndo } = moment;
    const picked = ownBlocks(moment).filter((block) => block.picked)[0];
    const other = (/** @type {Spot} */ { block }) => (verb && canUndo && !block?.picked && block?.id) || null;
    const lit = withVerb(legal, "to").map(
      /** @returns {Lit} */ ({ text, numbers: [position, front] }) => ({
        kind: "facing",
        position,
        front,
        action: text,
        tone: preview.routes[position]?.reduction ? "danger" : undefined,
      }),
    );
    const turn = `turn ${picked.position}`;
    /** @type {Button[]} */
    const buttons = [];
    if (canUndo && offers(earlier, turn)) buttons.push({ label: t("play.turn-about"), undo: true, action: turn });
    if (moment.view.step !== "set-up") buttons.push(...takeBack(moment));
    return {
      lit,
      buttons,
      ...(selection.friend && joinOrPick(moment, selection.friend, `${verb} ${selection.friend}`)),
      note: lit.some(({ tone }) => tone) ? t("play.costly-ends") : undefined,
      instead(spot) {
        const friend = other(spot);
        return friend && offers(earlier, `${verb} ${friend}`) ? { select: { friend } } : null;
      },
      unlit(spot) {
        const friend = other(spot);
        const free = friend && (!earlier.length || offers(earlier, `${verb} ${friend}`));
        if (free) return { undo: true, action: `${verb} ${friend}` };
        if (spot.block?.picked && canUndo) return { undo: true };
        return whyNotThere(moment, spot);
      },
    };
  };
}

/** A friend within reach, who could move too, may be meant in two ways. @param {Moment} moment @param {string} id @param {string} pick */
function joinOrPick(moment, id, pick) {
  const { position, front } = ownBlock(moment, id);
  const block = moment.names.blocks[id];
  /** @type {Button[]} */
  const buttons = [
    { label: t("play.join", { block }), action: `to ${position} ${front}`, tone: "primary" },
    { label: t("play.pick-instead", { block }), undo: true, action: pick },
    back(),
  ];
  return { prompt: t("play.prompt.join", { block }), buttons, buttonsLead: true };
}

/** @param {Moment} moment @param {Spot} spot @returns {Choice | null} */
const whyNotThere = (moment, { position, front }) =>
  position === null ? null : attempt(moment, `to ${position} ${front}`);
