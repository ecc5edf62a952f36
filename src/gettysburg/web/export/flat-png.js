/** A PNG of a drawing in flat colours. With no filter it is a third smaller than the one that a canvas writes. */

import { crc32, longs } from "./bytes.js";
import { canvasOf, imageOf } from "./raster.js";

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];

/** @param {string} svg It must be opaque. @param {string} name */
export async function flatPngOf(svg, name) {
  const context = canvasOf(await imageOf(svg));
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  // Each row begins with its filter, which stays 0.
  const rows = new Uint8Array(height * (1 + 3 * width));
  for (let from = 0, to = 0; from < data.length; from++) {
    if (from % (4 * width) === 0) to++;
    if (from % 4 < 3) rows[to++] = data[from];
  }
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const pixels = new Uint8Array(await new Response(deflated).arrayBuffer());
  const header = Uint8Array.of(...highFirst(width), ...highFirst(height), ...EIGHT_BIT_RGB);
  const chunks = [chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", new Uint8Array())];
  return new File([SIGNATURE, ...chunks], name, { type: "image/png" });
}

/** @param {number} value */
const highFirst = (value) => longs(value).reverse();

/** @param {string} kind @param {Uint8Array} content */
function chunk(kind, content) {
  const named = new Uint8Array(kind.length + content.length);
  named.set(new TextEncoder().encode(kind));
  named.set(content, kind.length);
  return new Blob([highFirst(content.length), named, highFirst(crc32(named))]);
}
