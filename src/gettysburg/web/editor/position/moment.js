/** The clock, whose phase it is, and each side's order. */

import { LIMITS } from "../../client/constants.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { queuesForm } from "../armies/queues.js";
import { days, hours } from "../forms/calendar.js";
import { range, row } from "../forms/fields.js";
import { momentOf, setMoment } from "./clock.js";

/** @import { SideName } from "../../client/types.js" */
/** @import { Fields, Option } from "../forms/fields.js" */

const ORDERS = ["hold", "attack", "withdraw"];

/** @param {Fields} fields */
export function momentForm(fields) {
  const { document } = fields.draft;
  const { day, hour, dawn, dusk, latest, night, phase } = momentOf(document);
  /** @type {(key: string, options: Option[], usual?: unknown) => HTMLElement} */
  const select = (key, options, usual) =>
    fields.select(t(`setting-up.start.${key}`), ["start", key], options, {
      usual,
      set: (edited, value) => setMoment(edited, { [key]: value }),
    });
  /** @type {(key: string, values: (string | undefined)[]) => Option[]} */
  const worded = (key, values) => values.map((value) => [value, t(`setting-up.start.${key}.${value ?? "none"}`)]);
  /** @type {Option[]} */
  const nightfall = latest === dusk ? [[dusk, t("setting-up.night")]] : [];
  const steps = [undefined, ...(night ? ["draw"] : []), "withdrawals", "reinforcements"];
  const length = (/** @type {number} */ count) => t("time.hours", { count });
  const clock = fields.section(
    t("fault.in.start"),
    "",
    ["day", "hour", "first", "phase", "hours", "short", "step"].map((key) => ["start", key]),
    row(
      select("day", days(document), day),
      select("hour", [...hours(dawn, dusk - 1), ...nightfall], hour),
      select(
        "first",
        SIDES.map((side) => [side, t(`side.${side}`)]),
        "union",
      ),
    ),
    row(
      select("phase", worded("phase", [undefined, ...SIDES])),
      phase && [
        !night && select("hours", range(1, dusk - hour, length), 1),
        select("step", worded("step", steps)),
        !night && fields.check(t("setting-up.start.short"), ["start", "short"]),
        fields.check(t("setting-up.start.withdrawn"), ["start", "mandatory_withdrawal"]),
      ],
    ),
  );
  const queues = (/** @type {SideName} */ side) => queuesForm(fields, side, t(`setting-up.queues.${side}`));
  return [clock, SIDES.map((side) => sideForm(fields, side)), SIDES.map(queues)];
}

/** @param {Fields} fields @param {SideName} side */
function sideForm(fields, side) {
  const { just_arrived = [] } = fields.draft.document[side];
  /** @type {Option[]} */
  const orders = ORDERS.map((order) => [order, t(`order.${order}`)]);
  return fields.section(
    t(`side.${side}`),
    just_arrived.length ? t("setting-up.just-arrived", { count: just_arrived.length }) : "",
    ["order", "received", "active", "to_forgo", "just_arrived"].map((key) => [side, key]),
    row(
      fields.select(t("setting-up.order"), [side, "order"], orders, { usual: "hold" }),
      fields.select(t("setting-up.received"), [side, "received"], range(0, LIMITS.commands), { usual: 0 }),
      side === "union" &&
        fields.select(t("setting-up.to-forgo"), [side, "to_forgo"], range(0, LIMITS.forgone), { usual: 0 }),
      fields.check(t("setting-up.active"), [side, "active"]),
    ),
  );
}
