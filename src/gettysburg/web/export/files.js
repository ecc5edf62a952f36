/** Each export, as a file. */

import { askGame } from "../client/games.js";
import { flatPngOf } from "./flat-png.js";
import { Gif } from "./gif.js";
import { canvasOf, imageOf } from "./raster.js";
import { zipOf } from "./zip.js";

/** @import { Animation, ExportedReport, ToldReview } from "../client/types.js" */
/** @typedef {Record<string, string | boolean | undefined>} Query */
/** @typedef {(share: number) => void} Progress It throws if the work is no longer wanted. */

/** Takes the game's review to its end. The server keeps it. @param {string} id @param {Progress} progress */
export async function finishReview(id, progress) {
  /** @type {ToldReview} */
  let review;
  do {
    review = await askGame("POST", id, "review");
    progress(review.progress);
  } while (review.progress < 1);
}

/** A page by itself, or a text with its pictures in an archive. @param {string} id @param {Query} query @param {Progress} progress */
export async function reportFile(id, query, progress) {
  /** @type {ExportedReport} */
  const { name, text, pictures } = await askGame("GET", id, "report", undefined, { query });
  const [files, drawings] = [[new File([text], name)], Object.entries(pictures)];
  for (const [file, svg] of drawings) {
    progress(files.length / drawings.length);
    files.push(await flatPngOf(svg, file));
  }
  return drawings.length ? zipOf(files, name.replace(/\.\w+$/, `-${query.format}.zip`)) : files[0];
}

/** @param {string} id @param {Query} query @param {string} name @param {Progress} progress */
export async function animationFile(id, query, name, progress) {
  /** @type {Animation} */
  const { ground, stills } = await askGame("GET", id, "animation", undefined, { query });
  const context = canvasOf(await imageOf(ground));
  const { width, height } = context.canvas;
  const [bare, gif] = [context.getImageData(0, 0, width, height), new Gif(width, height)];
  for (const [index, { svg, milliseconds }] of stills.entries()) {
    progress(index / stills.length);
    context.putImageData(bare, 0, 0);
    context.drawImage(await imageOf(svg), 0, 0);
    gif.add(context.getImageData(0, 0, width, height).data, milliseconds);
  }
  return gif.file(name);
}
