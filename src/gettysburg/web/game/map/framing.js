// Which part of the map the player should be looking at.

/** @import { Board } from "../../board/board.js" */
/** @import { Places } from "../../board/types.js" */
/** @import { View } from "../../client/types.js" */
/** @import { Action } from "../actions.js" */
/** @import { Offer } from "../types.js" */

/** layout.css has the same figures. */
const PHONE = "(max-width: 759px), (max-height: 500px)";
/** Steps whose lights are all over the army or the map. With room enough, the player chooses where to look. */
const ROAMING = ["set-up", "marches", "march-to", "field-works", "remove"];

export class Framing {
  /** @type {View} */
  #view;
  #shown = "";
  /** A player who turns the wheel has chosen his own scale. */
  #zoomsByHand = false;

  /** @param {Board} board @param {View} view */
  constructor(board, view) {
    this.board = board;
    this.#view = view;
    board.element.addEventListener("wheel", () => (this.#zoomsByHand = true), { passive: true });
    const entries = Object.values(board.geometry.board.entries).filter(({ side }) => side === "confederate");
    const threatened = view.step === "set-up" && !matchMedia(PHONE).matches ? entries.map(({ area }) => area) : [];
    board.focus(field(view, threatened), { zoom: true });
  }

  /** Brings some places into sight, even if the map is about to shrink. @param {Places} places */
  show(places) {
    this.board.focus(places, { zoom: matchMedia(PHONE).matches });
  }

  /** A playback takes the map elsewhere, so even the same places must be brought back. */
  leave() {
    this.#shown = "elsewhere";
  }

  /** Brings what is asked about into sight. A phone has no room to spare, so it closes in on it too. @param {View} view @param {Offer} offer */
  follow(view, offer) {
    const before = this.#view;
    const places = concerned(view, offer);
    const same = JSON.stringify(places) === this.#shown;
    const first = !this.#shown;
    this.#view = view;
    this.#shown = JSON.stringify(places);
    if (same || view.step === "set-up") return;
    const zoom = !this.#zoomsByHand;
    if (matchMedia(PHONE).matches) this.board.focus(withContext(view, places), { zoom });
    else if (!ROAMING.includes(view.step))
      this.board.focus(places, { zoom: zoom && !!view.attack && (first || !before.attack) });
    else if (zoom && !ROAMING.includes(before.step)) this.board.focus(field(view), { zoom });
  }
}

/** Both armies and the objectives. @param {View} view @param {number[]} more areas @returns {Places} */
const field = ({ armies, objectives }, more = []) => ({
  positions: Object.values(armies).flatMap((army) => army.blocks.flatMap(({ position }) => position ?? [])),
  areas: [...objectives.map(({ area }) => area), ...more],
});

/** Orders and marches are chosen with an eye on the whole field. @param {View} view @param {Required<Places>} places */
function withContext(view, places) {
  if (view.step === "marches") return { ...places, areas: field(view).areas };
  return places.positions.length || places.areas.length ? places : field(view);
}

/** @param {View} view @param {Offer} offer @returns {Required<Places>} */
function concerned({ attack, armies, viewer, step }, { lit = [], ringed = {} }) {
  const blocks = armies[viewer]?.blocks ?? [];
  const positions = lit.flatMap((target) => {
    if (target.kind === "block") return blocks.find(({ id }) => id === target.id)?.position ?? [];
    return target.kind === "area" ? [] : target.position;
  });
  const picked = blocks.find((block) => block.picked)?.position ?? [];
  const columns = (attack?.columns ?? []).flatMap(({ origin, target }) =>
    step === "combat-order" ? target : [origin, target],
  );
  return {
    positions: positions.concat(ringed.positions ?? [], picked, columns),
    areas: lit.flatMap((target) => (target.kind === "area" ? target.area : [])).concat(ringed.areas ?? []),
  };
}

/** The places that a hint's actions name. @param {Action[]} actions @param {View} view @returns {Places} */
export function hintedPlaces(actions, { armies, viewer }) {
  const positions = actions.flatMap(({ verb, name, numbers }) => {
    if (verb === "hours" || verb === "objective") return [];
    const block = verb === "place" ? undefined : armies[viewer].blocks.find(({ id }) => id === name);
    return block?.position ?? numbers.slice(0, verb === "to" ? 1 : 2);
  });
  return { positions, areas: actions.flatMap(({ verb, numbers }) => (verb === "objective" ? numbers : [])) };
}
