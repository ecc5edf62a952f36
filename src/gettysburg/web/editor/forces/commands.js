/** Adding, naming and removing commands, corps and blocks, with all that refers to them. */

import { LIMITS } from "../../client/constants.js";
import { SIDES } from "../../lib/sides.js";
import { bringOn, dropArrival, renameArrivals } from "./arrivals.js";
import { arrives, blocksIn, blocksOf, renameBlocks, setListed, setStrength, unlist } from "./blocks.js";
import { editPool } from "./tokens.js";

/** @import { ForceDraft, ScenarioDraft, SideName } from "../../client/types.js" */

const RESERVED = ["march", "any", "reserve", "replace"];
const NUMERALS = ["I", "II", "III", "IV", "V", "VI"];

/** It has one block, and arrives last. @param {ScenarioDraft} document @param {SideName} side @param {string} stem Of its name. */
export function addCommand(document, side, stem) {
  const [id, name] = unused(document, stem);
  document[side].commands[id] = { name, blocks: [name] };
  bringOn(document, side, id);
  if (!document[side].schedule?.some(({ command }) => command === id))
    setListed(document[side], "free", `${id}-1`, true);
}

/** @param {ScenarioDraft} document @param {SideName} side @param {string} stem */
export function addCorps(document, side, stem) {
  const [id, name] = unused(document, stem);
  document[side].corps = { ...document[side].corps, [id]: name };
}

/** Its id follows its name, and so do the blocks that are named after it. @param {ScenarioDraft} document @param {SideName} side @param {string} id @param {string} name */
export function nameCommand(document, side, id, name) {
  const force = document[side];
  const command = force.commands[id];
  command.blocks = command.blocks.map((block, index) =>
    block === command.name ? name : block === numbered(command.name, index) ? numbered(name, index) : block,
  );
  command.name = name;
  const to = freeId(document, name) ?? id;
  const blocks = new Map(blocksIn(force, id).map((block, index) => [block.id, `${to}-${index + 1}`]));
  renameBlocks(force, (block) => blocks.get(block) ?? block);
  renameArrivals(force, (each) => (each === id ? to : each));
  renameTokens(force, id, to);
  force.commands = withKey(force.commands, id, to);
}

/** @param {ScenarioDraft} document @param {SideName} side @param {string} id @param {string} name */
export function nameCorps(document, side, id, name) {
  const force = document[side];
  const to = freeId(document, name) ?? id;
  force.corps = withKey({ ...force.corps, [id]: name }, id, to);
  for (const command of Object.values(force.commands)) if (command.corps === id) command.corps = to;
  renameTokens(force, id, to);
}

/** @param {ForceDraft} force @param {string} id */
export function removeCommand(force, id) {
  const blocks = blocksIn(force, id).map((block) => block.id);
  unlist(force, blocks);
  dropArrival(force, id);
  renameTokens(force, id, undefined);
  delete force.commands[id];
}

/** @param {ForceDraft} force @param {string} id */
export function removeCorps(force, id) {
  for (const command of Object.values(force.commands)) if (command.corps === id) command.corps = undefined;
  renameTokens(force, id, undefined);
  delete force.corps?.[id];
}

/** @param {ForceDraft} force @param {string} id */
export function addBlock(force, id) {
  const { name, blocks } = force.commands[id];
  if (!arrives(force, id)) setListed(force, "free", `${id}-${blocks.length + 1}`, true);
  if (blocks.length === 1 && blocks[0] === name) blocks[0] = numbered(name, 0);
  blocks.push(numbered(name, blocks.length));
}

/** The later blocks move up. @param {ForceDraft} force @param {string} id @param {number} index */
export function removeBlock(force, id, index) {
  const command = force.commands[id];
  const ids = blocksIn(force, id).map((block) => block.id);
  const kept = ids.toSpliced(index, 1);
  renameBlocks(force, (block) => (ids.includes(block) ? ids[kept.indexOf(block)] : block));
  command.blocks.splice(index, 1);
  if (command.iron) command.iron = kept.indexOf(ids[command.iron - 1]) + 1 || undefined;
}

/** Cavalry is never reduced, nor the Iron Brigade. @param {ForceDraft} force @param {string} id @param {boolean | undefined} cavalry */
export function setCavalry(force, id, cavalry) {
  Object.assign(force.commands[id], { cavalry }, cavalry && { iron: undefined, reduced_strengths: undefined });
  if (cavalry) for (const block of blocksIn(force, id)) setStrength(force, block.id, "full");
}

/** It is there from the start, for its owner to place, and no longer arrives. @param {ForceDraft} force @param {string} id */
export function startCommand(force, id) {
  dropArrival(force, id);
  for (const block of blocksIn(force, id)) setListed(force, "free", block.id, true);
}

/** @param {string} name @param {number} index */
const numbered = (name, index) => `${name} ${NUMERALS[index]}`;

/** @param {ForceDraft} force @param {string} from @param {string | undefined} to None takes them away. */
function renameTokens(force, from, to) {
  editPool(force, (pool) => {
    for (const token of pool.filter(({ kind }) => kind === from)) {
      if (to) token.kind = to;
      else pool.splice(pool.indexOf(token), 1);
    }
  });
}

/** In the same order. @template Value @param {Record<string, Value>} table @param {string} from @param {string} to */
const withKey = (table, from, to) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key === from ? to : key, value]));

/** The id that a name gives, unless it gives none or one that is in use. @param {ScenarioDraft} document @param {string} name */
function freeId(document, name) {
  const words =
    name
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^a-z0-9\s-]/g, "")
      .match(/[a-z0-9]+/g) ?? [];
  const id = words.join("-");
  const taken = SIDES.flatMap((side) => {
    const { commands, corps = {} } = document[side];
    return [...Object.keys(commands), ...Object.keys(corps), ...blocksOf(document[side]).map((block) => block.id)];
  });
  // An id that ends in a number may become a block's.
  const fits = /^[a-z]/.test(id) && !/-\d$/.test(id) && id.length <= LIMITS.id;
  return fits && ![...RESERVED, ...taken].includes(id) ? id : undefined;
}

/** @param {ScenarioDraft} document @param {string} stem @returns {[id: string, name: string]} */
function unused(document, stem) {
  for (let number = 10; ; number += 1) {
    const mark = number.toString(36).toUpperCase();
    const id = freeId(document, `${stem} ${mark}`);
    if (id) return [id, `${stem} ${mark}`];
  }
}
