import { h } from "./dom.js";

/** Has the browser save a file among its downloads. @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

/** A name that any file system takes, or "" if the words hold no letter or digit. @param {string} words */
export const fileStem = (words) => (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(0, 100);
