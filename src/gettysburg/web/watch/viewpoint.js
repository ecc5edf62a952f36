/** Whose secrets a watcher is shown. The choice is remembered, so that a reload shows him no more than he wanted. */

import { SIDES } from "../lib/sides.js";
import { recall, remember } from "../lib/storage.js";

/** @import { Viewpoint } from "../client/types.js" */

const STORED = "gettysburg.viewpoint";

/** @type {Viewpoint[]} */
export const VIEWPOINTS = ["all", ...SIDES];

export const usualViewpoint = () => VIEWPOINTS.find((each) => each === recall(STORED)) ?? "all";

/** @param {string} viewpoint */
export const rememberViewpoint = (viewpoint) => remember(STORED, viewpoint);
