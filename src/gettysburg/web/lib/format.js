/** Dates, numbers and names, as the player's own country writes them. */

import { language } from "./i18n.js";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The page's language, in the region of the browser's. */
function locale() {
  const wishes = navigator.languages.map((tag) => new Intl.Locale(tag).maximize());
  const { region } = wishes.find((wish) => wish.language === language()) ?? wishes[0] ?? {};
  return new Intl.Locale(language(), { region });
}

/** The month is a word, which no one can take for the day. @param {number} seconds Since 1970. */
export const formatTime = (seconds) =>
  new Date(seconds * 1000).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {number} number */
export const formatNumber = (number) => number.toLocaleString(locale(), { maximumFractionDigits: 2 });

/** A name that is written from right to left would otherwise reorder the sentence round it. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);
