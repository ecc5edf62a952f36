/** From SVG to pixels, by the browser's own means. */

import { h } from "../lib/dom.js";

/** The content security policy allows a picture from `data:`, and none from `blob:`. @param {string} svg */
export async function imageOf(svg) {
  const image = h("img", { src: `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

/** A canvas of an image's size, with the image on it. @param {HTMLImageElement} image */
export function canvasOf(image) {
  const canvas = h("canvas", { width: image.width, height: image.height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(image, 0, 0);
  return context;
}

/** @param {string} svg @param {string} name @returns {Promise<File>} */
export async function pngOf(svg, name) {
  const { canvas } = canvasOf(await imageOf(svg));
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(new File([blob], name, blob)) : reject(new Error("No PNG was made."))));
  });
}
