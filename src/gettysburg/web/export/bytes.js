/** What the binary formats share. */

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce((/** @type {number} */ crc) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0), byte),
);

/** @param {Uint8Array} bytes */
export const crc32 = (bytes) => ~bytes.reduce((crc, byte) => (crc >>> 8) ^ CRC_TABLE[(crc ^ byte) & 255], ~0);

/** Two bytes each, the low one first. @param {number[]} values */
export const shorts = (...values) => Uint8Array.from(values.flatMap((value) => [value, value >>> 8]));

/** @param {number[]} values */
export const longs = (...values) => shorts(...values.flatMap((value) => [value, value >>> 16]));
