/** An owner's photo or scan, made fit to be a board's picture. */

import { ApiError } from "../../client/api.js";
import { PICTURE_BYTES } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

/** @import { BoardDraft } from "../types.js" */
/** @typedef {{ jpeg: string, aspect: number }} Encoded Its height for each unit of width. */

export const PICTURE_TYPES = "image/jpeg,image/png,image/webp";
const MEGABYTES = 50;
const MEGAPIXELS = 120;
/** The longer side in pixels, and the quality: the first that is small enough is taken. */
const ATTEMPTS = [
  [3200, 0.8],
  [3200, 0.6],
  [2400, 0.7],
  [1800, 0.6],
  [1000, 0.6],
];
/** Metres on the longer side, until the scale is set. Our own board is about so large. */
const USUAL_SIDE = 8000;

/** Only its pixels are kept, upright, so a photo's place and time are not. @param {File} file */
export async function readPicture(file) {
  if (file.size > MEGABYTES * 2 ** 20) throw refusal(t("lobby.too-large", { file: file.name, megabytes: MEGABYTES }));
  const unreadable = () => refusal(t("editor.picture.unreadable", { file: file.name }));
  // A browser reads an image's size from its head, and decodes it only to draw it.
  const image = await addressOf(file).then(imageAt, () => null);
  if (!image?.naturalWidth) throw unreadable();
  if (image.naturalWidth * image.naturalHeight > MEGAPIXELS * 1e6) {
    throw refusal(t("editor.picture.too-many-pixels", { file: file.name, most: MEGAPIXELS }));
  }
  return encoded(image, false);
}

/** A quarter turn clockwise. @param {string} jpeg */
export async function turned(jpeg) {
  return encoded(/** @type {HTMLImageElement} */ (await imageAt(`data:image/jpeg;base64,${jpeg}`)), true);
}

/** In the place of the picture before, or else over all of the lines. @param {BoardDraft} board @param {Encoded} picture */
export function setPicture(board, { jpeg, aspect }) {
  const { picture: old, vertices } = board;
  const covering = Math.max(...vertices.map(([x, y]) => Math.max(x, y / aspect)));
  const width = vertices.length ? (old?.width ?? covering) : USUAL_SIDE / Math.max(1, aspect);
  const [x, y] = old && vertices.length ? [old.x, old.y] : [0, 0];
  board.picture = { x, y, width: Math.ceil(width), height: Math.ceil(width * aspect), jpeg };
  board.artwork = undefined;
}

/** @param {HTMLImageElement} image @param {boolean} turn @returns {Encoded} */
function encoded(image, turn) {
  const natural = [image.naturalWidth, image.naturalHeight];
  let picture = { jpeg: "", aspect: 1 };
  for (const [side, quality] of ATTEMPTS) {
    const [across, down] = natural.map((each) => Math.ceil(each * Math.min(1, side / Math.max(...natural))));
    const canvas = h("canvas", turn ? { width: down, height: across } : { width: across, height: down });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    if (turn) pen.setTransform(0, 1, -1, 0, down, 0);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, across, down);
    picture = { jpeg: canvas.toDataURL("image/jpeg", quality).split(",")[1], aspect: canvas.height / canvas.width };
    if ((picture.jpeg.length * 3) / 4 <= PICTURE_BYTES) break;
  }
  return picture;
}

/** The page's security policy allows no `blob:` image. @param {File} file @returns {Promise<string>} */
function addressOf(file) {
  return new Promise((resolve, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror });
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}

/** @param {string} src @returns {Promise<HTMLImageElement | null>} */
function imageAt(src) {
  return new Promise((resolve) =>
    h("img", { src, onload: ({ target }) => resolve(target), onerror: () => resolve(null) }),
  );
}

/** @param {string} message */
const refusal = (message) => new ApiError(422, { code: "bad-picture", message, rule: "", details: [] });
