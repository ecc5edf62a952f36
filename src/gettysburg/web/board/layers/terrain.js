// What never changes in a game: the scenery, and over it the board's own lines and terrain.

import { svg } from "../../lib/dom.js";
import { inCatalogue, language, t } from "../../lib/i18n.js";
import { line, moveTo, outline } from "../plane.js";
import { artworkRows, lettering, plainRows } from "./lettering.js";
import { drawShapes, ridgeHumps, steepWedges } from "./symbols.js";

/** @import { Geometry } from "../geometry.js" */
/** @import { Row } from "./lettering.js" */
/** @import { Caption, Sheet } from "../types.js" */

/** @param {Geometry} geometry @param {(rows: Row[]) => void} onLettered told where the names lie, once that is known */
export function drawTerrain(geometry, onLettered) {
  const { board, rings, centres } = geometry;
  const entries = Object.values(board.entries);
  const scenery = svg("g", {});
  const names = svg("g", { class: "names" });

  /** @param {Sheet} [sheet] */
  function letter(sheet) {
    const shown = lettering(geometry, sheet);
    const own = shown.own.filter(({ kind, id }) => kind !== "area" || !entries.some(({ area }) => area === id));
    names.append(
      svg("g", { transform: inMetres(geometry) }, shown.names.map(artworkLabel)),
      ...own.map(({ kind, at, name }) => label(kind === "area" ? "plain" : "of-position", at, name)),
    );
    onLettered([...artworkRows(geometry, shown), ...plainRows(own)]);
  }

  if (board.artwork) addArtwork(geometry, board.artwork, scenery).then(letter);
  else {
    letter();
    scenery.append(
      drawScenery(geometry),
      drawShapes(board.picture ? "traced-ground" : "plain-ground", rings.map(outline)),
    );
  }
  const entryNames = entries.map(({ side, area, name }) => label(`entry ${side}`, centres[area], name));
  return [scenery, ...drawLines(geometry), names, ...entryNames];
}

/** The owner's picture, or our artwork without its names. @param {Geometry} geometry */
export function drawScenery(geometry) {
  const { board } = geometry;
  const scenery = svg("g", {});
  if (board.picture) {
    const { x, y, width, height, jpeg } = board.picture;
    const ground = { x, y: board.size[1] - y - height, width, height, preserveAspectRatio: "none" };
    scenery.setAttribute("transform", inMetres(geometry));
    scenery.append(svg("image", { class: "picture", href: `data:image/jpeg;base64,${jpeg}`, ...ground }));
  } else if (board.artwork) addArtwork(geometry, board.artwork, scenery);
  return scenery;
}

/** @param {Geometry} geometry */
const inMetres = ({ origin, scale }) => `${moveTo(origin)} scale(${scale})`;

const drawLines = onceForEachBoard(({ board, rings, ends, middles, centres }) => {
  const entries = Object.values(board.entries);
  const obstructed = board.areas.filter((area) => area.obstructed).map(({ id }) => outline(rings[id]));
  return [
    drawShapes("obstructed", obstructed),
    drawShapes("obstruction", obstructed),
    ...entries.flatMap(({ side, area, road }) => [
      svg("path", { class: `entry-area ${side}`, d: outline(rings[area]) }),
      svg("path", { class: `entry-road ${side}`, d: line([centres[area], ...road.map((id) => middles[id])]) }),
    ]),
    drawShapes(
      "obstructed-position",
      board.positions.filter((each) => each.obstructed).map(({ id }) => line(ends[id])),
    ),
    drawShapes("positions-casing", board.picture ? ends.map(line) : []),
    drawShapes(board.picture ? "positions traced" : "positions", ends.map(line)),
    drawShapes(
      "corners",
      [...new Set(ends.flat())].map((corner) => `${line([corner])}h0`),
    ),
  ];
});

/** Steep slopes and ridges. They go over the lights, since they matter most while a place is chosen. */
export const drawSlopes = onceForEachBoard((geometry) => {
  const { board, middles } = geometry;
  const faces = board.positions.flatMap(({ id, faces }) =>
    faces.map((face) => ({ ...face, id, facing: geometry.facing(id, face.front) })),
  );
  return [
    drawShapes(
      "steep",
      faces.filter(({ steep }) => steep).map(({ id, facing }) => steepWedges(middles[id], facing, geometry.length(id))),
    ),
    drawShapes(
      "ridge",
      faces.filter(({ ridge }) => ridge).map(({ id, facing, ridge }) => ridgeHumps(middles[id], facing, ridge)),
    ),
  ];
});

/**
 * At one screen the map is drawn anew for each player, so its longest paths are copied.
 * @param {(geometry: Geometry) => SVGElement[]} draw
 */
function onceForEachBoard(draw) {
  /** @type {WeakMap<object, SVGElement[]>} */
  const drawn = new WeakMap();
  return (/** @type {Geometry} */ geometry) => {
    const shapes = drawn.get(geometry.board) ?? draw(geometry);
    drawn.set(geometry.board, shapes);
    return shapes.map((shape) => /** @type {SVGElement} */ (shape.cloneNode(true)));
  };
}

/** A name, one word to a line. @param {string} kind @param {import("../plane.js").Point} at @param {string} name */
export function label(kind, at, name) {
  const words = name.split(" ");
  const rows = words.map((word, row) => svg("tspan", { x: 0, y: `${row - words.length / 2 + 0.8}em` }, word));
  return svg("text", { class: `place-name ${kind}`, transform: moveTo(at) }, ...rows);
}

/** @param {Geometry} geometry @param {string} artwork @param {SVGElement} scenery */
async function addArtwork(geometry, artwork, scenery) {
  const url = (/** @type {string} */ file) => new URL(`../../maps/${artwork}/${file}`, import.meta.url).href;
  /** @type {(file: string, box: readonly number[]) => SVGElement} */
  const image = (file, [x, y, width, height]) =>
    svg("image", { href: url(file), x, y, width, height, preserveAspectRatio: "none" });
  scenery.setAttribute("transform", inMetres(geometry));
  scenery.append(image("relief.webp", [0, 0, ...geometry.board.size]));
  const read = async (/** @type {string} */ file) => (await fetch(url(file))).json();
  /** @type {[Sheet, Caption[]]} */
  const [sheet, captions] = await Promise.all([read("sheet.json"), read("captions.json")]);
  scenery.append(image("scenery.svg", sheet.box));
  for (const { name, x, y, size } of captions) {
    scenery.append(svg("text", { class: "caption", x, y, "font-size": size }, t(`board.sheet.${name}`)));
  }
  return sheet;
}

/** @param {Sheet["names"][number]} name */
function artworkLabel({ style, size, x, y, angle, lines: english }) {
  const lines = translated(english);
  const rows = lines.map(({ text, width }, row) =>
    svg(
      "text",
      { y: (row - lines.length / 2 + 0.78) * size, textLength: width, lengthAdjust: "spacingAndGlyphs" },
      text,
    ),
  );
  const transform = `${moveTo([x, y])} rotate(${angle})`;
  return svg("g", { class: `place-name ${style}`, "font-size": size, transform }, ...rows);
}

/** A name that is a plain word has an entry in the catalogue, as in text/gazetteer.py. @param {Sheet["names"][number]["lines"]} lines */
function translated(lines) {
  const name = lines.map(({ text }) => text).join(" ");
  const key = `landmark.${name.toLowerCase().replaceAll(" ", "-")}`;
  if (language() === "en" || !inCatalogue(key)) return lines;
  const [first, ...rest] = t(key)
    .replace(/^(il |la |l’)/, "")
    .split(" ");
  return [first, rest.join(" ")].filter(Boolean).map((text) => ({ text, width: null }));
}
