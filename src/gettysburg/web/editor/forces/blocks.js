/** Where a side's blocks start. A file says it in a dozen lists, which these functions keep in step. */

import { bringOn } from "./arrivals.js";

/** @import { ForceDraft, ScenarioDraft, SideName } from "../../client/types.js" */
/** @typedef {"map" | "waiting" | "free" | "lost" | "forgone" | "coming"} Place */
/** @typedef {ReturnType<typeof blocksOf>[number]} Block */

const OFF_THE_MAP = /** @type {const} */ (["free", "lost", "forgone"]);
const CONDITIONS = /** @type {const} */ (["reduced", "beaten", "face_up"]);

/** @param {ForceDraft} force */
export function blocksOf(force) {
  return Object.entries(force.commands).flatMap(([command, { blocks, cavalry = false, iron }]) =>
    blocks.map((name, index) => {
      const id = `${command}-${index + 1}`;
      const stack = force.placed?.find((each) => each.blocks.includes(id));
      const queue = force.waiting?.find((each) => each.blocks.includes(id));
      const listed = OFF_THE_MAP.find((key) => force[key]?.includes(id));
      const [reduced, beaten, face_up] = CONDITIONS.map((key) => Boolean(force[key]?.includes(id)));
      return {
        ...{ id, name, command, cavalry, iron: iron === index + 1, reduced, beaten, face_up },
        place: /** @type {Place} */ (stack ? "map" : queue ? "waiting" : (listed ?? "coming")),
        position: stack?.position,
        front: stack?.front,
        entry: queue?.entry,
        strength: force.strengths?.[id],
      };
    }),
  );
}

/** @param {ForceDraft} force @param {string} command */
export const blocksIn = (force, command) => blocksOf(force).filter((block) => block.command === command);

/** @param {ForceDraft} force @param {string} command */
export const arrives = (force, command) => blocksIn(force, command).every(({ place }) => place === "coming");

/** @param {ForceDraft} force @param {(id: string) => string | undefined} rename No id takes a block out of every list. */
export function renameBlocks(force, rename) {
  const renamed = (/** @type {string[]} */ ids = []) => ids.flatMap((id) => rename(id) ?? []);
  /** @template {{ blocks: string[] }} Group @param {Group[]} [groups] */
  const regrouped = (groups = []) =>
    unlessEmpty(
      groups.map((each) => ({ ...each, blocks: renamed(each.blocks) })).filter(({ blocks }) => blocks.length),
    );
  for (const key of [...OFF_THE_MAP, ...CONDITIONS]) force[key] = unlessEmpty(renamed(force[key]));
  force.placed = regrouped(force.placed);
  force.waiting = regrouped(force.waiting);
  const strengths = Object.entries(force.strengths ?? {}).flatMap(([id, value]) =>
    renamed([id]).map((to) => [to, value]),
  );
  force.strengths = strengths.length ? Object.fromEntries(strengths) : undefined;
}

/** @param {ForceDraft} force @param {string[]} ids */
export const unlist = (force, ids) => renameBlocks(force, (id) => (ids.includes(id) ? undefined : id));

/** @param {ForceDraft} force @param {typeof OFF_THE_MAP[number] | typeof CONDITIONS[number]} key @param {string} id @param {unknown} on */
export function setListed(force, key, id, on) {
  force[key] = unlessEmpty([...(force[key] ?? []).filter((each) => each !== id), ...(on ? [id] : [])]);
}

/** @param {ForceDraft} force @param {string} id @param {"full" | "drawn" | number} strength */
export function setStrength(force, id, strength) {
  setListed(force, "reduced", id, strength !== "full");
  const { [id]: _, ...others } = force.strengths ?? {};
  force.strengths = typeof strength === "number" ? { ...others, [id]: strength } : force.strengths && others;
}

/** @param {ForceDraft} force @param {number} position @param {number} front */
export function turnStack(force, position, front) {
  for (const stack of force.placed ?? []) if (stack.position === position) stack.front = front;
}

/**
 * A block that joins friends faces as they do.
 * @param {ScenarioDraft} document @param {SideName} side @param {string} id @param {{ position: number, front: number }} facing
 */
export function placeBlock(document, side, id, { position, front }) {
  const force = document[side];
  const was = lift(document, side, id);
  const stack = force.placed?.find((each) => each.position === position);
  if (stack) stack.blocks.push(id);
  else force.placed = [...(force.placed ?? []), { blocks: [id], position, front }];
  for (const key of CONDITIONS) setListed(force, key, id, was[key]);
  if (was.strength) setStrength(force, id, was.strength);
}

/** @param {ScenarioDraft} document @param {SideName} side @param {string} id @param {Place} place @param {string} [entry] Where it waits. */
export function takeOff(document, side, id, place, entry = "") {
  const force = document[side];
  const { command } = lift(document, side, id);
  if (place === "coming") recall(document, side, command);
  else if (place === "waiting") force.waiting = [...(force.waiting ?? []), { blocks: [id], entry }];
  else if (place !== "map") setListed(force, place, id, true);
}

/** The blocks stay in play, to be placed again. @param {ForceDraft} force */
export function clearMap(force) {
  const placed = force.placed?.flatMap(({ blocks }) => blocks) ?? [];
  unlist(force, placed);
  force.free = unlessEmpty([...(force.free ?? []), ...placed]);
  force.works = undefined;
}

/**
 * Gives the block as it was. If its command was still to arrive, it now has: the scenario becomes a position, whose
 * checker passes over that arrival, and the command's other blocks are left to be placed.
 * @param {ScenarioDraft} document @param {SideName} side @param {string} id
 */
function lift(document, side, id) {
  const force = document[side];
  const block = /** @type {Block} */ (blocksOf(force).find((each) => each.id === id));
  if (arrives(force, block.command)) {
    document.start = { day: document.calendar.days[0].day, ...document.start };
    force.received = (force.received ?? 0) + 1;
    for (const each of blocksIn(force, block.command)) setListed(force, "free", each.id, true);
  }
  unlist(force, [id]);
  return block;
}

/** The whole command is still to arrive. @param {ScenarioDraft} document @param {SideName} side @param {string} command */
export function recall(document, side, command) {
  const force = document[side];
  const ids = blocksIn(force, command).map(({ id }) => id);
  unlist(force, ids);
  if (!force.schedule?.some((line) => line.command === command)) bringOn(document, side, command);
  else if (force.received) force.received -= 1;
}

/** @template Item @param {Item[]} list */
const unlessEmpty = (list) => (list.length ? list : undefined);
