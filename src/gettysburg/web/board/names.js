import { t } from "../lib/i18n.js";
import { angleOf } from "./layers/block-layer.js";

/** @import { Piece, Scenario, Scene, Spot } from "./types.js" */

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** The board's things in words: for the caption, for the screen reader and on the blocks. */
export class Names {
  /** @param {Scenario} scenario @param {Scene} scene */
  constructor(scenario, scene) {
    this.scenario = scenario;
    this.scene = scene;
  }

  /** @param {number} area */
  area(area) {
    return this.scenario.names.areas[area];
  }

  /** @param {number} position */
  position(position) {
    return this.scenario.names.positions[position];
  }

  /** @param {number} position @param {number} front */
  facing(position, front) {
    return t("board.facing", { position: this.position(position), way: this.#way(position, front) });
  }

  /** @param {Piece} block */
  block(block) {
    if (!block.face) return t(`board.hidden.${block.side}`);
    const slots = { name: this.onBlock(block), strength: block.face.strength };
    return t(`board.block.${block.side}`, slots);
  }

  /** @param {Pick<Piece, "id" | "face">} block */
  onBlock({ id, face }) {
    const { blocks, commands } = this.scenario.names;
    return id ? blocks[id] : face ? commands[face.command] : "";
  }

  /** @param {Piece} block */
  isCavalry({ face, commands }) {
    return (face ? [face.command] : commands).every((command) => this.scenario.commands[command].cavalry);
  }

  /** @param {Spot} spot */
  target({ target, block, position, front, area }) {
    if (target?.label) return target.label;
    if (position === null || front === null) return this.area(area);
    if (target?.kind === "facing") return [target.lead, this.facing(position, front)].filter(Boolean).join(": ");
    return block && target?.kind !== "position" ? this.block(block) : this.position(position);
  }

  /** A title, and then the facts. @param {Spot} spot */
  describe(spot) {
    const { target, block, position, front, area } = spot;
    if (position === null || front === null) return [this.target(spot), ...this.#areaFacts(area)];
    const fronts = this.scene.geometry.board.positions[position].faces.map((face) => face.front);
    const faces = t("board.faces", { way: this.#way(position, front) });
    const facts = block
      ? [this.block(block), ...this.#blockFacts(block), this.position(position), faces]
      : [
          target?.lead
            ? this.target(spot)
            : target?.kind === "facing"
              ? this.facing(position, front)
              : this.position(position),
        ];
    const terrain = this.#positionFacts(position, block || target?.kind === "facing" ? [front] : fronts);
    return [...new Set([this.target(spot), ...facts, ...terrain])];
  }

  /** @param {number} position @param {number} front */
  #way(position, front) {
    const eighths = Math.round(angleOf(this.scene.geometry.facing(position, front)) / 45);
    return t(`board.way.${COMPASS.at(eighths)}`);
  }

  /** @param {number} area */
  #areaFacts(area) {
    const { geometry, pieces } = this.scene;
    const entry = Object.values(geometry.board.entries).find((each) => each.area === area);
    const objective = pieces.objectives.find((each) => each.area === area);
    return [
      geometry.board.areas[area].obstructed ? t("board.obstructed") : t("board.open"),
      entry && t(`board.entry.${entry.side}`, { name: entry.name }),
      objective && t(`board.objective.${objective.control}`),
    ].filter(isText);
  }

  /** @param {number} position @param {number[]} fronts */
  #positionFacts(position, fronts) {
    const { geometry, pieces } = this.scene;
    const { areas, positions, entries } = geometry.board;
    const facts = [
      ...fronts.flatMap((front) => {
        const { ridge, steep } = geometry.face(position, front);
        const way = this.#way(position, front);
        const works = pieces.works.some((each) => each.position === position && each.front === front);
        return [
          ridge && t("board.ridge", { ridge, way }),
          steep && t("board.steep", { way }),
          works && t("board.works", { way }),
        ];
      }),
      (positions[position].obstructed || positions[position].faces.every(({ front }) => areas[front].obstructed)) &&
        t("board.fully-obstructed"),
    ].filter(isText);
    const roads = Object.values(entries).filter(({ road }) => road.includes(position));
    const guns = pieces.guns.filter((gun) => gun.position === position);
    return [
      ...(facts.length ? facts : [t("board.level")]),
      ...roads.map(({ name }) => t("board.road", { name })),
      ...(guns.length ? [t("board.guns", { count: guns.length })] : []),
    ];
  }

  /** @param {Piece} block */
  #blockFacts(block) {
    const { commands } = this.scenario.names;
    const among = block.face ? [block.face.command] : block.commands;
    return [
      // Tokens are named by command, so a block whose own name does not tell its command needs it said.
      (!block.face || !this.onBlock(block).startsWith(commands[block.face.command])) &&
        t("board.among", {
          count: among.length,
          commands: among.map((id) => commands[id]).join(", "),
        }),
      block.face?.iron && t("board.iron"),
      this.isCavalry(block) && t("board.cavalry"),
      block.reduced && t("board.reduced"),
      block.stance !== "standing" && t(`board.stance.${block.stance}`),
      block.leader && t("board.leader"),
      block.face_up && t("board.revealed"),
      block.move === "made" && t("board.moved"),
    ].filter(isText);
  }
}

/** @param {unknown} fact @returns {fact is string} */
const isText = (fact) => typeof fact === "string";
