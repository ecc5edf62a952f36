import { useStyles } from "../lib/dom.js";

const SHEETS = ["pen", "terrain", "blocks", "markers", "lights", "effects"];

/** Loads the styles of what is drawn on the sheet. */
export async function useInk() {
  await Promise.all(SHEETS.map((name) => useStyles(new URL(`ink/${name}.css`, import.meta.url))));
}
