/** A side's queues (5.4): how many commands are dealt to each entry, or which ones, as on a table. */

import { LIMITS } from "../../client/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { entriesOf, queueAt, setDealt } from "../forces/arrivals.js";
import { arrives } from "../forces/blocks.js";
import { range, row } from "../forms/fields.js";

/** @import { Fields, Option } from "../forms/fields.js" */

/** @param {Fields} fields @param {import("../../client/types.js").SideName} side @param {string} title */
export function queuesForm(fields, side, title) {
  const { document } = fields.draft;
  const force = document[side];
  const { queues = {}, commands } = force;
  const coming = Object.keys(commands).filter((id) => arrives(force, id));
  const dealt = Object.values(queues).some(Array.isArray);

  /** @param {{ id: string, name: string }} entry */
  function queueField({ id, name }) {
    const path = [side, "queues", id];
    const queue = queues[id] ?? (dealt ? [] : 0);
    if (!Array.isArray(queue)) return fields.select(name, path, range(0, LIMITS.commands), { usual: 0 });
    const waiting = queue.filter((command) => coming.includes(command)).map((command) => commands[command].name);
    /** @type {Option[]} */
    const options = coming.map((command) => [command, commands[command].name]);
    return h(
      "div",
      { class: "forms-list", role: "group", "aria-label": name },
      h("span", {}, h("strong", {}, `${name}: `), waiting.join(" › ") || t("armies.none")),
      fields.adder(t("armies.queues.last"), options, (edited, command) => queueAt(edited[side], id, command)),
    );
  }

  return fields.section(
    title,
    dealt ? t("armies.queues.dealt.note") : t("armies.queues.note"),
    [[side, "queues"]],
    fields.check(t("armies.queues.dealt"), [], { value: dealt, set: (edited, on) => setDealt(edited[side], on) }),
    row(entriesOf(document, side).map(queueField)),
  );
}
