/** "Check against your rulebook": our rulings in order, with each switch that the Ruleset declares for them. */

import { h, useStyles } from "../../lib/dom.js";
import { choiceCard, choiceGroup } from "../../lib/forms.js";
import { t } from "../../lib/i18n.js";
import { openBook } from "../../rules/book.js";
import { ruleLink } from "../../rules/dialog.js";
import { Fields, focusOn, partChooser, put, range, row } from "../forms/fields.js";
import { chosenIn, differs, followOurs, switchesOf } from "./switches.js";

/** @import { Rule, Rulebook } from "../../client/types.js" */
/** @import { Switch } from "./switches.js" */

await useStyles(new URL("rulebook.css", import.meta.url));

const FILTERS = ["all", "choices", "changed"];
/** The rules whose facts are a scenario's, and the tab that sets them. @type {Record<string, string>} */
const SET_ELSEWHERE = {
  1.3: "board",
  2.2: "board",
  3.1: "armies",
  3.3: "armies",
  4.2: "armies",
  5.1: "armies",
  5.3: "board",
  5.4: "armies",
  5.5: "armies",
  9.3: "board",
  11.3: "board",
  13.1: "armies",
};

export const load = openBook;

/** @param {import("../draft/draft.js").Draft} draft @param {() => void} redraw @param {Rulebook} book @returns {import("../types.js").Tab} */
export function createTab(draft, redraw, { sections }) {
  const fields = new Fields(draft);
  const switches = sections.flatMap(({ rules }) => rules.flatMap(switchesOf));
  const isChanged = (/** @type {Rule} */ rule) => switchesOf(rule).some((each) => differs(draft.document, each));
  let filter = "all";
  /** Fixed as the filter is chosen, so that a rule does not vanish under the hand that changes it. @type {(rule: Rule) => unknown} */
  let isShown = () => true;

  /** @param {string} wanted */
  function show(wanted) {
    const changed = sections.flatMap(({ rules }) => rules.filter(isChanged));
    filter = wanted;
    isShown = (rule) => wanted === "all" || (wanted === "choices" ? switchesOf(rule).length : changed.includes(rule));
    redraw();
  }

  /** @param {Rulebook["sections"][number]} section */
  function sectionView({ number, title, rules }) {
    const shown = rules.filter((rule) => (rule.ruling || switchesOf(rule).length) && isShown(rule));
    const paths = shown.flatMap(switchesOf).map(({ path }) => path);
    return shown.length > 0 && fields.section(`${number}. ${title}`, "", paths, shown.map(ruleView));
  }

  /** @param {Rule} rule */
  function ruleView(rule) {
    const own = switchesOf(rule);
    const readings = own.filter(({ path }) => path[0] === "readings");
    const numbers = own.filter((each) => !readings.includes(each));
    const overruled = readings.some((each) => differs(draft.document, each));
    const tab = SET_ELSEWHERE[rule.number];
    const link =
      tab &&
      h("a", { href: location.hash.replace(/[^/]*$/, tab) }, t("rulebook.set-in", { tab: t(`editor.tab.${tab}`) }));
    return h(
      "div",
      { class: `rulebook-rule ${isChanged(rule) ? "changed" : ""}`, key: rule.number },
      h("h3", {}, ruleLink(rule.number), " ", rule.title),
      h(
        "div",
        { class: "stack" },
        h("p", {}, overruled ? t("rulebook.overruled", { ruling: rule.ruling }) : rule.ruling, " ", link),
        readings.map(readingView),
        numbers.length > 0 && row(numbers.map(numberView)),
      ),
    );
  }

  /** @param {Switch} reading */
  function readingView(reading) {
    const { path, name, values, ours } = reading;
    const cards = values.map((value) => {
      const label = t(`reading.${name}.${value}`);
      const note = t(`reading.${name}.${value}.text`);
      const choice = { value: String(value), label: value === ours ? t("rulebook.ours", { label }) : label, note };
      return choiceCard("radio", name, choice, value === chosenIn(draft.document, reading));
    });
    const onchange = (/** @type {any} */ { target }) =>
      draft.change((document) =>
        put(
          document,
          path,
          values.find((value) => String(value) === target.value),
        ),
      );
    return h("div", { onchange }, choiceGroup(t(`reading.${name}`), cards));
  }

  /** @param {Switch} setting */
  function numberView(setting) {
    const { path, name, values, ours, usual } = setting;
    if (path[0] === "options") return fields.check(t(`option.${name}`), path);
    const label = t("rulebook.number", { label: t(`number.${name}`), ours: [ours].flat().join(", ") });
    if (Array.isArray(ours)) return fields.figures(label, path, usual(draft.document.revision));
    return fields.select(label, path, range(values[0], values.at(-1)), { value: chosenIn(draft.document, setting) });
  }

  return {
    view() {
      const count = switches.filter((each) => differs(draft.document, each)).length;
      /** @type {import("../forms/fields.js").Option[]} */
      const filters = FILTERS.map((each) => [each, t(`rulebook.show.${each}`)]);
      return h(
        "div",
        { class: "page stack rulebook" },
        h("header", {}, h("h2", {}, t("rulebook.title")), h("p", {}, t("rulebook.intro"))),
        h(
          "div",
          { class: "row" },
          partChooser(t("rulebook.show"), filters, filter, show),
          h("strong", { role: "status" }, count ? t("rulebook.differ", { count }) : t("rulebook.same")),
          fields.button(t("rulebook.reset"), (document) => followOurs(document, switches), count > 0),
        ),
        sections.map(sectionView),
      );
    },

    goTo({ path }) {
      show("all");
      focusOn(path);
    },
  };
}
