/** Downloading Python and the game's package. */

import { BUILD } from "../build.js";

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<import("./python.js").Runtime>}
 */
export async function downloadRuntime(onProgress) {
  const total = Object.values(BUILD.downloads).reduce((sum, { bytes }) => sum + bytes, 0);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };
  const files = [];
  for (const [name, { path, bytes }] of Object.entries(BUILD.downloads)) {
    files.push(download(path, bytes, count).then((file) => [name, file]));
    // From the network one at a time, which leaves the browser's few connections to the screen that is being drawn.
    if (!navigator.serviceWorker?.controller) await files.at(-1);
  }
  return { folder: new URL(BUILD.runtime, location.href).href, files: Object.fromEntries(await Promise.all(files)) };
}

/** @param {string} path @param {number} bytes @param {(bytes: number) => void} count */
async function download(path, bytes, count) {
  const reader = (await fetch(path, { priority: "low" })).body?.getReader();
  const file = new Uint8Array(bytes);
  let length = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    file.set(part.value, length);
    length += part.value.length;
    count(part.value.length);
  }
  // Some hosts answer for a missing file with a page of their own, and call that a success.
  if (length !== bytes) throw new Error(`${path} is not the file that was built.`);
  return file.buffer;
}
