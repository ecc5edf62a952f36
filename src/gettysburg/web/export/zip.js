/** A ZIP archive whose files are stored as they are, since PNGs are compressed already. */

import { crc32, longs, shorts } from "./bytes.js";

const [VERSION, UTF8_NAMES, STORED] = [20, 0x800, 0];

/** @param {File[]} files @param {string} name */
export async function zipOf(files, name) {
  const [entries, directory, now] = [/** @type {Blob[]} */ ([]), /** @type {Blob[]} */ ([]), new Date()];
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  for (const file of files) {
    const [bytes, path] = [new Uint8Array(await file.arrayBuffer()), new Blob([file.name])];
    const sizes = longs(crc32(bytes), file.size, file.size);
    const about = [shorts(VERSION, UTF8_NAMES, STORED, time, date), sizes, shorts(path.size, 0)];
    const place = longs(0, sizeOf(entries));
    directory.push(new Blob([longs(0x02014b50), shorts(VERSION), ...about, shorts(0, 0, 0), place, path]));
    entries.push(new Blob([longs(0x04034b50), ...about, path, file]));
  }
  const counts = shorts(0, 0, files.length, files.length);
  const end = [longs(0x06054b50), counts, longs(sizeOf(directory), sizeOf(entries)), shorts(0)];
  return new File([...entries, ...directory, ...end], name, { type: "application/zip" });
}

/** @param {Blob[]} blobs */
const sizeOf = (blobs) => blobs.reduce((sum, { size }) => sum + size, 0);
