/** When the page may move the focus unasked. */

/** The player is typing, or is in the chat or a dialog. What the other player does must leave him there. */
export const isOccupied = () =>
  Boolean(document.activeElement?.closest("input:not([type=radio], [type=checkbox]), textarea, dialog, #chat"));
