/** The little of a browser that pure modules touch, and the real catalogue, in English. Import it before them. */

import { readFile } from "node:fs/promises";
import { backend } from "../../src/gettysburg/web/client/backend.js";

const stored = {};
Object.assign(globalThis, {
  addEventListener() {},
  document: { documentElement: {}, getElementById() {} },
  localStorage: Object.setPrototypeOf(stored, {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
    removeItem: (key) => delete stored[key],
  }),
});

backend.fetch = async (url) => new Response(await readFile(`${process.env.CATALOGUES}/${url.split("/").at(-1)}.json`));

/** Loads one of the page's modules, by its path under `web/`. */
export const load = (path) => import(`../../src/gettysburg/web/${path}`);

export const { loadLanguage } = await load("lib/i18n.js");
await loadLanguage("en");
