// Marching several blocks at once, and orders that last.

import { t } from "../../lib/i18n.js";
import { distinct, offers } from "../actions.js";
import { aboutBlock, back, ownBlock, ownBlocks } from "./parts.js";

/** @import { Spot } from "../../board/types.js" */
/** @import { BlockView, GroupMarch } from "../../client/types.js" */
/** @import { Button, Choice, Lit, Moment, Offer } from "../types.js" */

/** The buttons that make a group of the picked block. @param {Moment} moment @param {BlockView} picked @returns {Button[]} */
export function groupButtons(moment, picked) {
  const { earlier, names, shortcuts } = moment;
  const { id, face } = picked;
  if (!shortcuts || !id || !face || !offers(earlier, `march ${id}`)) return [];
  const free = ownBlocks(moment).filter((block) => offers(earlier, `march ${block.id}`));
  const ids = (/** @type {BlockView[]} */ blocks) => blocks.flatMap((block) => block.id ?? []);
  const stack = ids(free.filter(({ position }) => position === picked.position));
  const command = ids(free.filter((block) => block.face?.command === face.command));
  const whole = t("play.group.command", { command: names.commands[face.command], count: command.length });
  /** @type {(Button | false)[]} */
  const buttons = [
    stack.length > 1 && { name: "stack", label: t("play.group.stack", { count: stack.length }), ...gather(stack) },
    command.length > 1 && String(command) !== String(stack) && { name: "command", label: whole, ...gather(command) },
    free.length > 1 && { name: "several", label: t("play.group.several"), ...gather([id]) },
    { name: "far", label: t("play.group.far"), undo: true, select: { group: [id], far: true } },
    shortcuts.lasting.some(({ block }) => block === id) && {
      name: "cancel",
      label: t("play.lasting.cancel", { count: 1 }),
      undo: true,
      shortcut: { kind: "cancel", blocks: [id] },
    },
  ];
  return buttons.filter((button) => button !== false);
}

/** Puts the picked block down, and takes up a group. @param {string[]} group @returns {Choice} */
export const gather = (group) => ({ undo: true, select: { group } });

/** The blocks in a box that can still march join the group. @param {Moment} moment @param {string[]} blocks @returns {Choice | null} */
export function enlist({ selection: { group = [], far }, shortcuts }, blocks) {
  const all = distinct([...group, ...blocks.filter((id) => shortcuts?.reach[id])]);
  return all.length ? { select: { group: all, far } } : null;
}

/** @param {Moment} moment @param {string[]} group @returns {Offer} */
export function groupMarch(moment, group) {
  const { selection, shortcuts, geometry, names } = moment;
  const { far, line, proposal } = selection;
  const reach = shortcuts?.reach ?? {};
  const start = typeof line === "object" ? line : null;
  /** @param {{ position: number | null, front: number | null }} spot @returns {GroupMarch | undefined} */
  const wishAt = ({ position, front }) => {
    if (position === null || front === null) return;
    const march = { kind: /** @type {const} */ ("march"), blocks: group };
    return start ? { ...march, ...start, until: position } : { ...march, position, front };
  };
  /** @param {number} position @param {number} front @returns {Choice} */
  const choiceAt = (position, front) =>
    line === true ? { select: { group, far, line: { position, front } } } : { shortcut: wishAt({ position, front }) };

  const within = group.reduce((all, id) => all | BigInt(`0x${reach[id] ?? 0}`), 0n);
  const own = group.map((id) => ownBlock(moment, id).position);
  const places = geometry.board.positions.filter(({ id }) => far || (within >> BigInt(id)) & 1n || own.includes(id));
  const others = ownBlocks(moment).filter(({ id }) => !group.includes(id ?? ""));
  const ends = places.flatMap(
    /** @returns {Lit[]} */ ({ id: position, faces }) => {
      if (start) return [{ kind: "position", position, confirms: true, ...choiceAt(position, faces[0].front) }];
      const friend = others.find((block) => block.position === position);
      const fronts = faces.map(({ front }) => front).filter((front) => !friend || friend.front === front);
      return fronts.map((front) => ({ kind: "facing", position, front, ...choiceAt(position, front) }));
    },
  );
  // The chosen are lit last, and so on top.
  const unchosen = start ? [] : Object.keys(reach).filter((id) => !group.includes(id));
  const members = [...unchosen, ...group].map(
    /** @returns {Lit} */ (id) => {
      const chosen = group.includes(id);
      const changed = chosen ? group.filter((each) => each !== id) : [...group, id];
      const select = changed.length ? { group: changed, far, line: start ? undefined : line } : {};
      return { kind: "block", id, tone: chosen ? "chosen" : undefined, drags: chosen && !line, select };
    },
  );
  const blocks = group.length > 3 ? t("play.group.count", { count: group.length }) : listed(moment, group);
  /** @type {Button[]} */
  const buttons = [{ name: "far", label: t("play.group.far"), pressed: !!far, select: { group, line, far: !far } }];
  if (group.length > 1) {
    const select = { group, far, line: line ? undefined : /** @type {const} */ (true) };
    buttons.unshift({ name: "line", label: t("play.group.line"), pressed: !!line, select });
  }
  const asked = start ? "line-end" : line ? "line-start" : "place";
  return {
    prompt: t(`play.prompt.group.${asked}`, { blocks }),
    lit: [...ends, ...members],
    ringed: { positions: start ? [start.position] : [] },
    legs: shortcuts?.lasting,
    buttons: [...buttons, start ? { ...back(), select: { group, far, line: true } } : back()],
    wish: (spot) => (spot?.target && spot.target.kind !== "block" && line !== true ? wishAt(spot) : proposal),
    ...(proposal &&
      proposing(
        names.positions[proposal.until ?? proposal.position],
        blocks,
        { shortcut: proposal },
        { group, far, line },
      )),
    boxed: (boxed) => enlist(moment, boxed),
    // A group that is dropped on a friend joins him, and one that is dropped on itself was only clicked.
    instead: (spot, { dropped }) =>
      dropped && spot.target?.kind === "block" && !group.includes(spot.target.id) ? { shortcut: wishAt(spot) } : null,
    unlit(spot) {
      const wish = wishAt(spot);
      if (spot.block?.id || !wish) return aboutBlock("march")(spot);
      if (line === true) return choiceAt(wish.position, wish.front);
      return sameWish(wish, proposal) ? { shortcut: wish } : { select: { group, far, line, proposal: wish } };
    },
  };
}

/** A click out of reach may be a slip, so it shows the march first. @param {Moment} moment @param {string} block @returns {Offer} */
export function farMarch({ selection: { proposal }, names }, block) {
  if (!proposal) return {};
  const offer = proposing(
    names.positions[proposal.position],
    names.blocks[block],
    { undo: true, shortcut: proposal },
    {},
  );
  return { ...offer, wish: () => proposal };
}

/** What a click on a place out of the picked block's reach does. @param {Moment} moment @param {string} block @param {Spot} spot @returns {Choice} */
export function proposeFar({ selection }, block, { position, front }) {
  if (position === null || front === null) return {};
  /** @type {GroupMarch} */
  const proposal = { kind: "march", blocks: [block], position, front };
  if (sameWish(proposal, selection.proposal)) return { undo: true, shortcut: proposal };
  return { select: { proposal }, whyNot: `to ${position} ${front}` };
}

/** The lasting orders as the marches begin: their ghosts, and the question of those that have halted. @param {Moment} moment @returns {Offer} */
export function lastingOrders(moment) {
  const orders = moment.shortcuts?.lasting ?? [];
  const halted = orders.filter(({ halt }) => halt);
  const going = orders.filter(({ block, position }) => ownBlock(moment, block).position !== position);
  const buttons = distinct(halted.map(({ halt }) => halt)).flatMap(
    /** @returns {Button[]} */ (halt) => {
      const blocks = halted.filter((order) => order.halt === halt).map(({ block }) => block);
      const count = blocks.length;
      const row = { key: `${halt}`, caption: t(`play.lasting.${halt}`, { blocks: listed(moment, blocks), count }) };
      return [
        { row, name: "go-on", label: t("play.lasting.go-on"), shortcut: { kind: "go-on", blocks } },
        { row, name: "cancel", label: t("play.lasting.cancel", { count }), shortcut: { kind: "cancel", blocks } },
      ];
    },
  );
  if (going.length) {
    const row = { key: "going", caption: t("play.lasting.going", { count: going.length }) };
    const blocks = going.map(({ block }) => block);
    buttons.push({ row, name: "march-now", label: t("play.lasting.now"), shortcut: { kind: "go-on", blocks } });
  }
  return {
    prompt: halted.length ? t("play.prompt.halted", { count: halted.length }) : undefined,
    // A finger cannot point at Go on, so where it would lead is shown at once.
    legs: orders.map((order) => order.onward ?? order),
    ringed: { positions: distinct(halted.map(({ position }) => position)) },
    buttons,
  };
}

/** @param {string} place @param {string} blocks @param {Choice} yes @param {Moment["selection"]} before @returns {Offer} */
const proposing = (place, blocks, yes, before) => ({
  prompt: t("play.prompt.far", { place, blocks }),
  buttons: [
    { name: "send", label: t("play.lasting.send"), tone: "primary", ...yes },
    { ...back(), select: before },
  ],
  buttonsLead: true,
});

/** @param {GroupMarch} wish @param {GroupMarch | undefined} other */
const sameWish = (wish, other) => JSON.stringify(wish) === JSON.stringify(other);

/** @param {Moment} moment @param {string[]} blocks */
const listed = ({ names }, blocks) => blocks.map((id) => names.blocks[id]).join(", ");
