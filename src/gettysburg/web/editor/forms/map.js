/** A draft on the game's own map. It needs no checker, so it can be drawn whatever the faults. */

import { createBoard } from "../../board/board.js";
import { NO_PIECES } from "../../board/pieces.js";
import { FULL_STRENGTH } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { boardData } from "../draft/board-data.js";
import { blocksOf } from "../forces/blocks.js";

/** @import { Handlers, Piece, Pieces, Scenario, Side } from "../../board/types.js" */
/** @import { ScenarioDraft } from "../types.js" */

/** Keeps a board for a draft that changes. */
export class DraftMap {
  /** Null while the draft has no position. @type {ReturnType<typeof createBoard> | null} */
  board = null;
  /** @type {unknown[]} */
  #madeFrom = [];

  /** @param {Handlers} [handlers] */
  constructor(handlers) {
    this.handlers = handlers;
  }

  /** Gives true if it has made a new board. @param {ScenarioDraft} document */
  follow(document) {
    const parts = [document.board, ...SIDES.map((side) => document[side].commands)];
    if (parts.every((part, index) => part === this.#madeFrom[index])) return false;
    this.#madeFrom = parts;
    this.board?.destroy();
    this.board = boardData(document.board).positions.length ? createBoard(scenarioOf(document), this.handlers) : null;
    return true;
  }

  /** Those of theirs that the board has. @param {import("../types.js").DraftFault[]} faults */
  placesOf(faults) {
    const { areas = [], positions = [] } = this.board?.geometry.board ?? {};
    return {
      areas: faults.flatMap((fault) => fault.areas).filter((id) => id in areas),
      positions: faults.flatMap((fault) => fault.positions).filter((id) => id in positions),
    };
  }

  view() {
    return h("div", { class: "forms-map" }, this.board?.element ?? h("p", { class: "page" }, t("forms.no-board")));
  }

  destroy() {
    this.board?.destroy();
  }
}

/** As much of one as the map reads. Places are named as the faults name them. @param {ScenarioDraft} document */
function scenarioOf(document) {
  const board = boardData(document.board);
  const areas = board.areas.map(({ id, name }) => name ?? t("fault.area", { id }));
  const commands = SIDES.flatMap((side) => Object.entries(document[side].commands));
  const names = {
    areas,
    positions: board.positions.map(({ name, faces }) => name ?? faces.map(({ front }) => areas[front]).join(" / ")),
    blocks: Object.fromEntries(SIDES.flatMap((side) => blocksOf(document[side]).map(({ id, name }) => [id, name]))),
    commands: Object.fromEntries(commands.map(([id, { name }]) => [id, name])),
  };
  return /** @type {Scenario} */ (/** @type {unknown} */ ({ board, names, commands: Object.fromEntries(commands) }));
}

/** What the draft puts on places that the board has. @param {ScenarioDraft} document @param {string} [picked] A block. @returns {Pieces} */
export function piecesIn(document, picked) {
  const { areas, positions } = boardData(document.board);
  const exists = (/** @type {{ position: number | null, front: number | null }} */ { position, front }) =>
    positions[position ?? -1]?.faces.some((face) => face.front === front);
  const isTaken = (/** @type {number} */ area) => document.start?.taken?.some(({ objective }) => objective === area);
  return {
    ...NO_PIECES,
    blocks: SIDES.flatMap((side) => blocksOf(document[side]).map((block) => pieceOf(block, side, picked))).map(
      (piece) => (exists(piece) ? piece : { ...piece, position: null, front: null }),
    ),
    objectives: document.objectives
      .filter((area) => area in areas)
      .map((area) => ({ area, control: isTaken(area) ? "confederate" : "union" })),
    works: SIDES.flatMap((builder) => (document[builder].works ?? []).map((each) => ({ ...each, builder }))).filter(
      exists,
    ),
  };
}

/** A strength that is still to be drawn is a question mark. @param {import("../forces/blocks.js").Block} block @returns {any} */
export const strengthOf = ({ reduced, strength, cavalry }) =>
  reduced ? (strength ?? "?") : FULL_STRENGTH[cavalry ? "cavalry" : "infantry"];

/** @param {import("../forces/blocks.js").Block} block @param {Side} side @param {string} [picked] @returns {Piece} */
function pieceOf(block, side, picked) {
  const { id, command, iron, reduced, beaten, face_up, position = null, front = null } = block;
  return {
    ...{ id, side, position, front, reduced, face_up },
    face: { command, strength: strengthOf(block), iron: iron && !reduced },
    commands: [command],
    place: position === null ? "unplaced" : "map",
    stance: beaten ? "beaten" : "standing",
    picked: id === picked,
    ...{ entry: null, move: "none", hours_gone: 0, column: null, leader: false },
  };
}
