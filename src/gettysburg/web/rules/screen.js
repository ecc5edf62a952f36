/** All the rules on one page. `#/rules/10.1` goes to that rule, and `#/rules/10` to its section. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/masthead.js";
import { openBook } from "./book.js";
import { figureUnder } from "./figures.js";
import { prose, ruleTable, ruleText, SOURCES, sourceKey } from "./prose.js";
import { narrow } from "./search.js";
import { inks } from "./sketch.js";

/** @import { Rule, Rulebook, Section } from "../client/types.js" */

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [wanted]) {
  const book = await openBook();
  const asked = String(history.state?.query ?? "");
  const status = h("p", { class: "rules-status", role: "status" });
  const sections = book.sections.map(sectionOf);
  const around = [preface(book), revisions(book), accounts(book)];
  const rules = sections.flatMap((section) => [...section.querySelectorAll("article")]);

  /** @param {string} query */
  function search(query) {
    const count = narrow(rules, query).length;
    for (const section of sections) section.hidden = !section.querySelector("article:not([hidden])");
    for (const part of around) part.hidden = query !== "";
    status.textContent = query && (count ? t("rules.found", { count }) : t("rules.none-found", { query }));
    scrollTo(0, 0);
    // Back, and a reload, find it there.
    history.replaceState({ query }, "");
  }

  root.append(
    h(
      "div",
      { class: "page rules-page" },
      h(
        "div",
        { class: "rules-side" },
        h("h1", {}, t("rules.title")),
        searchBox(asked, search, status),
        contents(book),
      ),
      h("div", { class: "rules-text" }, inks(), around[0], sections, around.slice(1)),
    ),
  );
  if (!root.isConnected) return;
  setTitle(t("rules.title"));
  if (asked) search(asked);
  if (wanted && !goTo(wanted)) status.textContent = t("rules.unknown", { number: wanted });
}

/** @param {string} number */
function link(number) {
  return h("a", { href: `#/rules/${number}` }, number);
}

/** @param {string} number */
function goTo(number) {
  const found = document.getElementById(`rule-${number}`);
  found?.setAttribute("aria-current", "location");
  found?.scrollIntoView();
  found?.focus({ preventScroll: true });
  return found;
}

/** @param {string} value @param {(query: string) => void} search @param {HTMLElement} status */
function searchBox(value, search, status) {
  const input = h("input", {
    type: "search",
    value,
    placeholder: t("rules.search.example"),
    oninput: ({ target }) => search(target.value.trim()),
  });
  return h("div", { class: "rules-search", role: "search" }, h("label", {}, t("rules.search"), input), status);
}

/** @param {Rulebook} book */
function contents({ sections }) {
  const lines = sections.map(({ number, title }) =>
    h("li", {}, h("a", { href: `#/rules/${number}` }, `${number}. ${title}`)),
  );
  return h("nav", { class: "rules-contents", "aria-label": t("rules.contents") }, h("ol", {}, lines));
}

/** @param {Rulebook} book */
function preface({ introduction, conventions }) {
  return h("div", {}, h("p", {}, prose(introduction, link)), sourceKey(SOURCES), h("p", {}, conventions));
}

/** @param {Section} section */
function sectionOf({ number, title, rules }) {
  return h("section", { id: `rule-${number}`, tabindex: -1 }, h("h2", {}, `${number}. ${title}`), rules.map(articleOf));
}

/** @param {Rule} rule */
function articleOf(rule) {
  /** Back from a cross-reference should come to this rule. @param {string} number */
  function reference(number) {
    const onward = link(number);
    onward.addEventListener("click", () => history.replaceState(history.state, "", `#/rules/${rule.number}`));
    return onward;
  }
  return h(
    "article",
    { id: `rule-${rule.number}`, tabindex: -1 },
    h("h3", {}, `${rule.number} ${rule.title}`),
    ruleText(rule, reference),
    figureUnder(rule.number, reference),
  );
}

/** @param {Rulebook} book */
function revisions({ sections }) {
  const rows = sections
    .flatMap(({ rules }) => rules)
    .flatMap(({ number, changes }) => changes.map(({ until, text }) => [number, String(until), text]));
  return h(
    "section",
    { id: "rule-revision", tabindex: -1 },
    h("h2", {}, t("revision.title")),
    h("p", {}, t("revision.explain")),
    ruleTable(
      t("revision.title"),
      [[t("rules.accounts.rules"), t("revision.until"), t("revision.differs")], ...rows],
      link,
    ),
  );
}

/** @param {Rulebook} book */
function accounts(book) {
  const head = [t("rules.accounts.rules"), t("rules.accounts.shows"), t("rules.accounts.where")];
  const rows = book.accounts.map(({ rules, shows, where }) => [rules.join(", "), shows, where]);
  return h(
    "section",
    { class: "rules-accounts" },
    h("h2", {}, t("rules.accounts")),
    ruleTable(t("rules.accounts"), [head, ...rows], link),
    h("p", {}, book.caveat),
  );
}
