/** On a host: the link to a replay at one phase, and the choice of whether its readers see one's notes. */

import { askGame } from "../../client/games.js";
import { reporting } from "../../lib/announce.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { choiceCard } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { linkBox, loopbackWarning } from "../../online/seats/link-box.js";

/** @import { ReplayLink } from "../../client/types.js" */
/** @import { Notebook } from "./notebook.js" */

/** @param {Notebook} notebook @param {number} phase @param {string} moment */
export async function showSharing(notebook, phase, moment) {
  /** @type {[ReplayLink, void]} */
  const [{ secret }] = await Promise.all([askGame("POST", notebook.id, "replay-link"), notebook.store()]);
  const choice = { value: "yes", label: t("notes.share.notes"), note: t("notes.share.notes.note") };
  const onchange = reporting(async ({ target }) => {
    try {
      await notebook.share(target.checked);
    } finally {
      target.checked = notebook.about.shared;
      notebook.onStatus();
    }
  });
  openDialog(
    t("notes.share.title", { moment }),
    h("div", { onchange }, choiceCard("checkbox", "shared", choice, notebook.about.shared)),
    linkBox("shared", notebook.id, secret, String(phase)),
    loopbackWarning(),
  );
}
