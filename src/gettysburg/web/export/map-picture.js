/** The part of the board that is on the screen, as one SVG that needs no style sheet and no other file. */

import { svg } from "../lib/dom.js";

const PAINT = [
  ...["fill", "fill-opacity", "fill-rule", "opacity", "display", "paint-order"],
  ...["stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap", "stroke-linejoin"],
  ...["font-family", "font-size", "font-style", "font-weight", "text-anchor", "text-rendering"],
];
/** What only serves to pick something. */
const CONTROLS = ".lights, .cursor, .faced, .ghost";
const LONGER_SIDE = 1600;

/** @param {Element} board A board's element, in the document. */
export async function mapPicture(board) {
  const sheet = /** @type {Element} */ (board.querySelector(".board-sheet"));
  const layers = /** @type {SVGSVGElement[]} */ ([...sheet.querySelectorAll("svg")]);
  const [frame, paper] = [board, sheet].map((each) => each.getBoundingClientRect());
  const [left, top] = [Math.max(frame.left, paper.left), Math.max(frame.top, paper.top)];
  const size = [Math.min(frame.right, paper.right) - left, Math.min(frame.bottom, paper.bottom) - top];
  const scale = layers[0].viewBox.baseVal.width / paper.width;
  const [x, y, width, height] = [left - paper.left, top - paper.top, ...size].map((pixels) => pixels * scale);
  const zoom = LONGER_SIDE / Math.max(width, height);
  const picture = svg(
    "svg",
    { viewBox: `${x} ${y} ${width} ${height}`, width: Math.round(width * zoom), height: Math.round(height * zoom) },
    svg("rect", { x, y, width, height, fill: getComputedStyle(sheet).backgroundColor }),
    layers.flatMap((layer) => [...layer.children].map(painted)),
  );
  for (const control of picture.querySelectorAll(CONTROLS)) control.remove();
  await Promise.all([...picture.querySelectorAll("image")].map(embed));
  return new XMLSerializer().serializeToString(picture);
}

/** A copy whose attributes say all that its styles do. @param {Element} original @returns {Element} */
function painted(original) {
  const [copy, style] = [/** @type {SVGElement} */ (original.cloneNode()), getComputedStyle(original)];
  // A pattern's address is the page's, in some browsers.
  for (const name of PAINT)
    copy.setAttribute(name, style.getPropertyValue(name).replace(/^url\(.*(#[\w-]+).*/, "url($1)"));
  if (copy.style.transform) copy.setAttribute("transform", copy.style.transform.replace(/px|deg/g, ""));
  copy.removeAttribute("style");
  copy.append(
    ...[...original.childNodes].map((child) => (child instanceof Element ? painted(child) : child.cloneNode())),
  );
  return copy;
}

/** An owner's picture is embedded already, and the content security policy would not let it be fetched. @param {SVGImageElement} image */
async function embed(image) {
  if (image.href.baseVal.startsWith("data:")) return;
  const [reader, reply] = [new FileReader(), await fetch(image.href.baseVal)];
  reader.readAsDataURL(await reply.blob());
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  image.setAttribute("href", String(reader.result));
}
