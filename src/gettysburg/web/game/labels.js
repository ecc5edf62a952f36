// Short texts that several parts of the game screen use.

import { t } from "../lib/i18n.js";

/** @import { BlockView, Names, View } from "../client/types.js" */

/** @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : String(value).replace("-", "−"));

/** A block, as far as the viewer knows it. @param {BlockView} block @param {Names} names */
export function blockLabel({ id, face, reduced, commands }, names) {
  if (!face) {
    const slots = { commands: commands.map((command) => names.commands[command]).join(", "), count: commands.length };
    return reduced ? t("play.block.hidden-reduced", slots) : t("play.block.hidden", slots);
  }
  const command = names.commands[face.command];
  const own = id ? names.blocks[id] : command;
  // Tokens go by the command's name, which a Union block does not bear.
  const name = own.includes(command) ? own : t("play.block.of", { name: own, command });
  const slots = { name, strength: face.strength };
  if (face.iron) return t("play.block.iron", slots);
  return reduced ? t("play.block.reduced", slots) : t("play.block.full", slots);
}

/** @param {{ lowest: number, highest: number }} forecast @param {string} key "coach.forecast" counts the artillery in */
export const resultRange = ({ lowest, highest }, key = "play.forecast") =>
  lowest === highest
    ? t(`${key}.exact`, { result: signed(lowest) })
    : t(`${key}.range`, { lowest: signed(lowest), highest: signed(highest) });

/** @param {number} hour */
export const hourLabel = (hour) => t("time.hour", { hour });

/** @param {View} view @param {Names} names */
export function clockLabel({ clock: { day, hour, hours, night }, outcome }, names) {
  if (night) return t("time.night", { day: names.days[day] });
  if (!hours || outcome) return t("time.moment", { day: names.days[day], hour });
  return t("play.span", { day: names.days[day], start: hourLabel(hour), end: hourLabel(hour + hours) });
}
