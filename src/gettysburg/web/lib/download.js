import { h } from "./dom.js";

/** Has the browser save a file among its downloads. @param {File} file */
export function saveFile(file) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}
