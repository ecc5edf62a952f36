// The question before an answer that loses something.

import { ask } from "../../lib/dialog.js";
import { t } from "../../lib/i18n.js";

/** @param {string | null | undefined} loss @returns {Promise<boolean>} whether to go ahead */
export async function confirmLoss(loss) {
  if (!loss) return true;
  return ask({
    title: t(`play.warning.${loss}.title`),
    message: t(`play.warning.${loss}.message`),
    confirm: t(`play.warning.${loss}.confirm`),
    cancel: t("play.warning.cancel"),
  });
}
