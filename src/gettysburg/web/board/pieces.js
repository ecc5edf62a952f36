// What lies on the board, and how each event of the log changes it. Nothing here touches the page.

import { SIDES } from "../lib/sides.js";

/** @import { GameEvent, LogEntry, Piece, Pieces, Side, View } from "./types.js" */

const OFF_THE_MAP = { position: null, front: null };
export const AT_REST = /** @type {const} */ ({ stance: "standing", face_up: false, leader: false, picked: false });

/** @type {Pieces} */
export const NO_PIECES = { blocks: [], objectives: [], works: [], attacker: "union", columns: [], guns: [] };

/** @param {View} view @returns {Pieces} */
export function piecesOf(view) {
  return {
    blocks: SIDES.flatMap((side) => view.armies[side].blocks.map((block) => ({ ...block, side }))),
    objectives: view.objectives.map(({ area, control }) => ({ area, control })),
    works: view.works,
    attacker: view.phase.side,
    columns: view.attack?.columns ?? [],
    guns: view.attack?.guns ?? [],
  };
}

/** @param {Pieces} pieces @param {LogEntry["event"]} told @returns {Pieces} */
export function applyEvent(pieces, told) {
  const event = /** @type {GameEvent} */ (told);
  return { ...pieces, blocks: blocksAfter(pieces.blocks, event), ...markersAfter(pieces, event) };
}

/** @param {Piece[]} blocks @param {GameEvent} event @returns {Piece[]} */
function blocksAfter(blocks, event) {
  /** @type {(chosen: Piece[], changes: (block: Piece) => Partial<Piece>) => Piece[]} */
  const change = (chosen, changes) =>
    blocks.map((block) => (chosen.includes(block) ? { ...block, ...changes(block) } : block));
  /** @type {(position: number | null, ours?: boolean) => Piece[]} */
  const at = (position, ours = true) =>
    blocks.filter((block) => block.position === position && (block.side === event.side) === ours);

  switch (event.kind) {
    case "placed":
    case "withdrew":
    case "retreated":
    case "entered-by-road":
    case "entered-off-road":
    case "marched": {
      const { position, front, commands, reduced } = event;
      const there = at(event.origin).filter((block) => ["unplaced", "coming", "waiting", "map"].includes(block.place));
      const mover = identify(there, event.block, [
        (block) => block.reduced === reduced,
        (block) => (block.stance === "standing") === (event.kind === "marched"),
        (block) => block.commands.join() === commands.join(),
        (block) => !block.face_up,
      ]);
      const move = event.kind === "placed" ? "none" : "made";
      return change(mover, (block) => ({
        ...faceDown(block),
        ...AT_REST,
        place: "map",
        position,
        front,
        commands,
        move,
      }));
    }
    case "turned-about":
      return change(at(event.position).filter(isStanding), (block) => ({
        ...faceDown(block),
        front: event.front,
        move: "made",
      }));
    case "faced-attack":
      return change(at(event.position).filter(isStanding), () => ({ front: event.front }));
    case "advanced": {
      const column = event.blocks
        ? blocks.filter(({ id }) => id !== null && event.blocks?.includes(id))
        : [true, false].flatMap((reduced) =>
            at(event.origin)
              .filter((block) => block.reduced === reduced)
              .sort((a, b) => +(a.move === "made") - +(b.move === "made"))
              .slice(0, reduced ? event.reduced : event.count - event.reduced),
          );
      return change(column, () => ({
        position: event.position,
        front: event.front,
        stance: "assaulting",
        move: "made",
      }));
    }
    case "leader-revealed": {
      const { face, reduced } = event;
      const leader = identify(at(event.position), event.block, [
        ...showing(event),
        (block) => block.stance !== "beaten",
      ]);
      return change(leader, () => ({ face, reduced, face_up: true, leader: true }));
    }
    case "reduced": {
      const loser = identify(at(event.position), event.block, [
        (block) => !block.reduced,
        (block) => block.leader,
        (block) => !block.face_up,
      ]);
      return change(loser, ({ face }) => ({
        reduced: true,
        face_up: false,
        face: face && event.strength ? { ...face, strength: event.strength, iron: false } : null,
      }));
    }
    case "eliminated":
    case "removed": {
      const reduced = event.kind === "eliminated" && event.reduced;
      const lost = identify(at(event.position), event.block, [
        ...showing({ face: event.face, reduced }),
        (block) => block.leader,
      ]);
      return change(lost, () => ({ ...OFF_THE_MAP, ...AT_REST, place: event.kind, face: event.face }));
    }
    case "attack-won":
      return change([...at(event.position), ...at(event.position, false)], (block) => ({
        stance: block.side === event.side ? "standing" : "beaten",
        leader: false,
      }));
    case "attack-failed":
      return change([...at(event.position), ...at(event.position, false)], (block) => ({
        stance: block.stance === "assaulting" ? "repulsed" : block.stance,
        leader: false,
      }));
    case "order-declared":
      return change(blocks, () => ({ move: "none" }));
    default:
      return blocks;
  }
}

/** @param {Piece} block */
const isStanding = (block) => block.stance === "standing";

/** @param {Piece} block */
const faceDown = (block) => ({ face_up: false, face: block.id ? block.face : null });

/**
 * Clues to a block whose face is shown.
 * @type {(shown: Pick<Piece, "face" | "reduced">) => ((block: Piece) => boolean)[]}
 */
const showing = ({ face, reduced }) => [
  (block) => block.reduced === reduced,
  (block) => !block.face || JSON.stringify(block.face) === JSON.stringify(face),
  (block) => block.commands.some((command) => command === face?.command),
];

/**
 * The block that an event means. Only its owner is told its id; others go by clues, the surest first.
 * @param {Piece[]} blocks @param {string | undefined} id @param {((block: Piece) => boolean)[]} clues
 */
function identify(blocks, id, clues) {
  if (id) return blocks.filter((block) => block.id === id);
  return clues.reduce((left, clue) => (left.some(clue) ? left.filter(clue) : left), blocks).slice(0, 1);
}

/** @param {Pieces} pieces @param {GameEvent} event @returns {Partial<Pieces>} */
function markersAfter({ objectives, works, columns, guns }, event) {
  const { side } = event;
  switch (event.kind) {
    case "objective-taken":
      return { objectives: objectives.map((each) => (each.area === event.area ? { ...each, control: side } : each)) };
    case "objective-moved":
      return {
        objectives: objectives.map((each) => (each.area === event.origin ? { ...each, area: event.area } : each)),
      };
    case "works-built":
      return {
        works: [
          ...works.filter(({ position }) => position !== event.position),
          { position: event.position, front: event.front, builder: side },
        ],
      };
    case "attack-declared":
      return { attacker: side, columns: event.columns, guns: [] };
    case "artillery-placed":
    case "artillery-committed":
      return { guns: [...guns, { side, position: event.position, token: event.token ?? null, aim: null }] };
    case "artillery-revealed":
      return {
        guns: event.batteries.flatMap((battery) =>
          battery.tokens.map((token) => ({ side: battery.side, position: battery.position, token, aim: null })),
        ),
      };
    case "advanced":
      return { columns: columns.filter(({ target }) => target !== event.position), guns: [] };
    case "column-destroyed":
      return { columns: columns.filter(({ target }) => target !== event.target), guns: [] };
    default:
      return {};
  }
}
