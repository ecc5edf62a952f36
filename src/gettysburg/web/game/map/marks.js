// What is marked on the map besides the lights: fields of fire, a route, and ringed places.

/** @import { Board } from "../../board/board.js" */
/** @import { Places, Spot } from "../../board/types.js" */
/** @import { Presentation } from "../../client/types.js" */

export class Marks {
  /** Null while events are being played, when the blocks are not yet where the presentation has them. @type {Presentation | null} */
  #presentation = null;
  /** @type {Spot | null} */
  #spot = null;
  #enemyFire = false;
  /** @type {Places} */
  #ringed = {};
  /** @type {Places} */
  #pinned = {};
  #drawnFire = "";

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Presentation | null} presentation */
  show(presentation) {
    this.#presentation = presentation;
    this.#draw();
  }

  /** @param {Spot | null} spot */
  point(spot) {
    this.#spot = spot;
    this.#draw();
  }

  /** @param {boolean} shown */
  showEnemyFire(shown) {
    this.#enemyFire = shown;
    this.#draw();
  }

  /** @param {Places} places */
  ring(places) {
    this.#ringed = places;
    this.glance(null);
  }

  /** Places that stay ringed whatever else is. @param {Places} places */
  pin(places) {
    this.#pinned = places;
    this.glance(null);
  }

  /** Ring some places for a moment; null goes back to those that stay. @param {Places | null} places */
  glance(places) {
    const all = [places ?? this.#ringed, this.#pinned];
    const positions = all.flatMap((each) => each.positions ?? []);
    this.board.overlay({ places: { positions, areas: all.flatMap((each) => each.areas ?? []) } });
  }

  #draw() {
    const { preview, view } = this.#presentation ?? {};
    const { block, target } = this.#spot ?? {};
    const fire = (preview?.fire ?? []).filter(
      ({ side, position }) => (this.#enemyFire && side !== view?.viewer) || position === block?.position,
    );
    const route = target?.kind === "facing" ? preview?.routes[target.position]?.via : null;
    this.board.overlay({ route: route ?? null });
    // A whole army's hatching is too costly to draw again at each move of the mouse.
    if (JSON.stringify(fire) !== this.#drawnFire) this.board.overlay({ fire });
    this.#drawnFire = JSON.stringify(fire);
  }
}
