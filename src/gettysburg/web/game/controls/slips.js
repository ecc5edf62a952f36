// The question before an answer that loses something.

import { ask } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";

/** @param {string | null | undefined} slip @returns {Promise<boolean>} whether to go ahead */
export async function isMeant(slip) {
  if (!slip) return true;
  return ask({
    title: t(`play.slip.${slip}.title`),
    message: t(`play.slip.${slip}.message`),
    confirm: t(`play.slip.${slip}.confirm`),
    cancel: t("play.slip.cancel"),
  });
}
