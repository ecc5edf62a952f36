/** An animated GIF that loops. Each frame holds only what has changed, in a palette of its own. */

import { shorts } from "./bytes.js";

const TRANSPARENT = 255;
const [CLEAR, END, MOST_CODES] = [256, 257, 4096];

export class Gif {
  /** @type {BlobPart[]} */
  #parts;
  /** @type {Uint32Array | null} */
  #shown = null;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.size = shorts(width, height);
    const looping = [Uint8Array.of(0x21, 0xff, 11), "NETSCAPE2.0", Uint8Array.of(3, 1, 0, 0, 0)];
    this.#parts = ["GIF89a", this.size, Uint8Array.of(0x70, 0, 0), ...looping];
  }

  /** @param {Uint8ClampedArray} rgba Opaque, and not changed afterwards. @param {number} milliseconds */
  add(rgba, milliseconds) {
    const pixels = new Uint32Array(rgba.buffer);
    const { palette, indexes } = quantised(pixels, this.#shown);
    this.#shown = pixels;
    // It is left in place under the next frame, and has a transparent colour.
    const control = [Uint8Array.of(0x21, 0xf9, 4, 0b101), shorts(milliseconds / 10), Uint8Array.of(TRANSPARENT, 0)];
    const descriptor = [Uint8Array.of(0x2c), shorts(0, 0), this.size, Uint8Array.of(0x87), palette];
    this.#parts.push(...control, ...descriptor, Uint8Array.of(8), ...inBlocks(compressed(indexes)));
  }

  /** @param {string} name */
  file(name) {
    return new File([...this.#parts, Uint8Array.of(0x3b)], name, { type: "image/gif" });
  }
}

/**
 * The commonest colours are kept exactly, so flat ground is the same in every frame. The rest take their nearest.
 * @param {Uint32Array} pixels
 * @param {Uint32Array | null} shown
 */
function quantised(pixels, shown) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  const changed = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== shown?.[at]) changed.push(at);
  for (const at of changed) counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, TRANSPARENT);
  const colours = commonest.map(([colour]) => channelsOf(colour));
  const indexOf = new Map([...counts.keys()].map((colour) => [colour, nearest(channelsOf(colour), colours)]));
  const [palette, indexes] = [new Uint8Array(3 * 256), new Uint8Array(pixels.length).fill(TRANSPARENT)];
  palette.set(colours.flat());
  for (const at of changed) indexes[at] = indexOf.get(pixels[at]) ?? 0;
  return { palette, indexes };
}

/** Browsers run on little-endian machines. @param {number} colour */
const channelsOf = (colour) => [colour & 255, (colour >>> 8) & 255, (colour >>> 16) & 255];

/** @param {number[]} colour @param {number[][]} colours */
function nearest([red, green, blue], colours) {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < colours.length; index++) {
    const other = colours[index];
    const gap = (red - other[0]) ** 2 + (green - other[1]) ** 2 + (blue - other[2]) ** 2;
    if (gap < least) [best, least] = [index, gap];
  }
  return best;
}

/** The format's LZW. @param {Uint8Array} indexes */
function compressed(indexes) {
  /** By a string's code and the index after it, the longer string's code. */
  const codes = new Uint16Array(MOST_CODES * 256);
  /** @type {number[]} */
  const bytes = [];
  let [next, width, pending, pendingBits] = [END + 1, 9, 0, 0];
  /** @param {number} code */
  function write(code) {
    pending |= code << pendingBits;
    for (pendingBits += width; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) bytes.push(pending & 255);
    if (next === 1 << width && next < MOST_CODES) width += 1;
  }
  write(CLEAR);
  let string = indexes[0];
  for (let at = 1; at < indexes.length; at++) {
    const longer = (string << 8) | indexes[at];
    if (codes[longer]) {
      string = codes[longer];
      continue;
    }
    write(string);
    string = indexes[at];
    if (next < MOST_CODES) codes[longer] = next++;
    else {
      write(CLEAR);
      codes.fill(0);
      [next, width] = [END + 1, 9];
    }
  }
  write(string);
  write(END);
  if (pendingBits) bytes.push(pending);
  return bytes;
}

/** Each begins with its length, and an empty one ends them. @param {number[]} bytes */
function inBlocks(bytes) {
  const blocks = Array.from({ length: Math.ceil(bytes.length / 255) }, (_, n) => bytes.slice(255 * n, 255 * (n + 1)));
  return [...blocks, []].map((block) => Uint8Array.of(block.length, ...block));
}
