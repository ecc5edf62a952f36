// Picking a block, and where it goes: set-up, withdrawals, retreats, reinforcements and marches.

import { t } from "../../lib/i18n.js";
import { distinct, offers, withVerb } from "../actions.js";
import { blockLabel } from "../labels.js";
import { enlist, farMarch, gather, groupButtons, groupMarch, lastingOrders, proposeFar } from "./groups.js";
import {
  aboutBlock,
  attempt,
  back,
  blockButtons,
  done,
  endTurn,
  hinderedClaims,
  litBlocks,
  ownBlock,
  ownBlocks,
  series,
  takeBack,
} from "./parts.js";

/** @import { Button, Choice, Lit, Moment, Offer } from "../types.js" */
/** @import { BlockView } from "../../client/types.js" */
/** @import { Spot } from "../../board/types.js" */

/** @param {Moment} moment @returns {Offer} */
export function withdrawals(moment) {
  const withdrawn = ownBlocks(moment).some((block) => block.move !== "none");
  return {
    lit: litBlocks(moment, "withdraw").map((lit) => ({ ...lit, drags: true })),
    buttons: [
      ...blockButtons(moment, "abandon", (block) => t("play.abandon", { block })),
      ...done(moment, withdrawn ? t("play.done.withdrawals") : t("play.skip.withdrawals")),
      ...endTurn(moment),
    ],
    unlit: aboutBlock("withdraw"),
  };
}

/** @param {Moment} moment @returns {Offer} */
export function reinforcements(moment) {
  const { names, geometry, shortcuts } = moment;
  const waiting = ownBlocks(moment).filter((block) => block.place === "waiting");
  const buttons = waiting.flatMap((block) => {
    const caption = t("play.waits", { block: blockLabel(block, names), entry: names.entries[block.entry ?? ""] });
    const row = { key: block.id ?? "", caption };
    return [
      { row, label: t("play.by-road"), ...attempt(moment, `road ${block.id}`) },
      { row, label: t("play.off-road"), ...attempt(moment, `field ${block.id}`) },
    ];
  });
  const lit = (shortcuts?.entrances ?? []).map(
    /** @returns {Lit} */ ({ block, way, position, front }) => ({
      kind: "facing",
      position,
      front,
      block,
      lead: t(`play.enters.${way}`, { block: names.blocks[block] }),
      ...series(`${way} ${block}`, `to ${position} ${front}`),
    }),
  );
  const { actions, legs } = shortcuts?.by_road ?? {};
  const label = legs && t("play.up-the-road", { count: legs.length, block: names.blocks[legs[0].block] });
  /** @type {Button[]} */
  const atOnce = actions && label ? [{ name: "up-the-road", label, tone: "primary", legs, ...series(...actions) }] : [];
  return {
    lit,
    instead({ target, position, front }, { adding }) {
      const entrance = shortcuts?.entrances.find((each) => each.position === position && each.front === front);
      return adding && target && entrance ? { shortcut: { kind: "enter", ...entrance } } : null;
    },
    buttonsLead: atOnce.length > 0,
    buttons: [...atOnce, ...buttons, ...done(moment, t("play.done.reinforcements"), false), ...endTurn(moment)],
    ringed: { areas: distinct(waiting.map(({ entry }) => geometry.board.entries[entry ?? ""].area)) },
    unlit: aboutBlock("road"),
  };
}

/** @param {Moment} moment @returns {Offer} */
export function marches(moment) {
  const { legal, selection, view, shortcuts } = moment;
  if (selection.group) return groupMarch(moment, selection.group);
  const lit = ownBlocks(moment).flatMap(
    /** @returns {Lit[]} */ ({ id, position }) => {
      if (!id || position === null) return [];
      if (offers(legal, `march ${id}`)) return [{ kind: "block", id, drags: true, action: `march ${id}` }];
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
  const lasting = lastingOrders(moment);
  const endings = endTurn(moment, true);
  return {
    ...offer,
    ...lasting,
    instead({ block }, { adding, grabbed }) {
      if (!adding || !block?.id || !shortcuts?.reach[block.id]) return null;
      const stack = ownBlocks(moment).flatMap(({ id, position }) => (position === block.position && id) || []);
      return enlist(moment, grabbed ? stack : [block.id]);
    },
    turn: (position) => attempt(moment, `turn ${position}`),
    boxed: (blocks) => enlist(moment, blocks),
    note: bonus ? t("play.march-bonus", { count: bonus }) : hinderedClaims(moment) || undefined,
    buttons: [...(lasting.buttons ?? []), ...endings, ...done(moment, t("play.done.marches"), !endings.length)],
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
    const { legal, earlier, preview, selection, canUndo, shortcuts } = moment;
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
    const marching = verb === "march" && shortcuts && offers(earlier, `march ${picked.id}`) ? picked.id : null;
    const buttons = [...turnAbout(moment, picked), ...(marching ? groupButtons(moment, picked) : [])];
    if (moment.view.step !== "set-up") buttons.push(...takeBack(moment));
    /** @param {Spot} spot */
    const freeFriend = (spot) => (offers(earlier, `${verb} ${other(spot)}`) ? other(spot) : null);
    return {
      lit,
      buttons,
      legs: shortcuts?.lasting.filter(({ block }) => block !== picked.id),
      ...(selection.friend && joinOrPick(moment, selection.friend, `${verb} ${selection.friend}`, marching)),
      ...(marching && farMarch(moment, marching)),
      note: lit.some(({ tone }) => tone) ? t("play.costly-ends") : undefined,
      instead(spot, { adding, dropped }) {
        const friend = dropped ? null : freeFriend(spot);
        if (friend && marching && adding) return gather([marching, friend]);
        return friend ? { select: { friend } } : null;
      },
      unlit(spot, { adding, dropped }) {
        const friend = dropped ? null : freeFriend(spot);
        if (friend && marching && adding) return gather([marching, friend]);
        if (friend) return { undo: true, action: `${verb} ${friend}` };
        // A click that wanders a little is a drag that ends where it began.
        if (spot.position === picked.position && dropped) return null;
        if (spot.block?.picked && canUndo) return { undo: true };
        const open = marching && !spot.block && spot.position !== picked.position;
        return open ? proposeFar(moment, marching, spot) : whyNotThere(moment, spot);
      },
    };
  };
}

/** @param {Moment} moment @param {BlockView} picked @returns {Button[]} */
function turnAbout({ earlier, shortcuts }, { position }) {
  const action = `turn ${position}`;
  if (!offers(earlier, action)) return [];
  /** @type {Choice} */
  const choice = shortcuts
    ? { shortcut: { kind: "series", actions: [action], instead: true } }
    : { undo: true, action };
  return [{ name: "turn-about", label: t("play.turn-about"), ...choice }];
}

/** A friend within reach, who could move too, may be meant in several ways. @param {Moment} moment @param {string} id @param {string} pick @param {string | null} marching */
function joinOrPick(moment, id, pick, marching) {
  const { position, front } = ownBlock(moment, id);
  const block = moment.names.blocks[id];
  /** @type {Button[]} */
  const buttons = [
    { label: t("play.join", { block }), action: `to ${position} ${front}`, tone: "primary" },
    { label: t("play.pick-instead", { block }), undo: true, action: pick },
    ...(marching ? [{ name: "together", label: t("play.group.together"), ...gather([marching, id]) }] : []),
    back(),
  ];
  return { prompt: t("play.prompt.join", { block }), buttons, buttonsLead: true };
}

/** @param {Moment} moment @param {Spot} spot @returns {Choice | null} */
const whyNotThere = (moment, { position, front }) =>
  position === null ? null : attempt(moment, `to ${position} ${front}`);
