/** What both players are told of a game by link that began at another game's position. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {{ opening_secrets: import("../client/types.js").OpeningSecrets | null }} game */
export const aboutOpening = ({ opening_secrets: secrets }) =>
  secrets && h("p", { class: secrets === "seen" ? "notice" : null }, t(`position.secrets.${secrets}`));
