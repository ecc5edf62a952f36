import { toast } from "../lib/announce.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openBook } from "./book.js";
import { figureAbout } from "./figures.js";
import { ruleText, SOURCES, sourceKey } from "./prose.js";
import { revisionNote } from "./readings.js";
import { inks } from "./sketch.js";

/** @import { Link } from "./prose.js" */

/** @param {string} number @param {Link} link */
export async function openRule(number, link) {
  const { sections } = await openBook();
  const rule = sections.flatMap(({ rules }) => rules).find((each) => each.number === number);
  if (!rule) return toast(t("rules.unknown", { number }));
  openDialog(
    t("rules.rule", { number, title: rule.title }),
    revisionNote(rule),
    h("div", { class: "rules-text" }, inks(), ruleText(rule, link), figureAbout(number, link)),
    sourceKey(
      SOURCES.filter((source) =>
        `${rule.text}${rule.after}${rule.readings.length > 0 && "[R]"}`.includes(`[${source}]`),
      ),
    ),
    h("a", { href: `#/rules/${number}`, target: "_blank" }, t("rules.all")),
  );
}
