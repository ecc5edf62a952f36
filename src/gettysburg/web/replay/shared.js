/** A link to a replay: #/shared/ID/SECRET/PHASE. Its secret stays in the address, and the game joins no list. */

import { borrow } from "../client/keyring.js";
import { findSeat } from "../client/seats.js";
import { mount as mountReplay } from "./screen.js";

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id = "", secret = "", phase = "0"]) {
  borrow(id, null);
  // A player who follows the link keeps his seat, and so his own notes.
  if (!(await findSeat(id))) borrow(id, secret);
  return mountReplay(root, [id, phase]);
}
