/** "Try it": who wins the draft when the computer plays both sides, and where they fight. */

import { get } from "../../client/api.js";
import { announce } from "../../lib/announce.js";
import { h, useStyles } from "../../lib/dom.js";
import { formatNumber } from "../../lib/format.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { dayLabel } from "../forms/calendar.js";
import { row } from "../forms/fields.js";
import { DraftMap, piecesIn } from "../forms/map.js";
import { fightsIn, Trial } from "./trial.js";

/** @import { Fight, Offer, TrialResult } from "../../client/types.js" */
/** @import { Draft } from "../draft/draft.js" */

await useStyles(new URL("trial.css", import.meta.url));

const GAMES = [1, 5, 10, 20, 50, 100];
/** The weaker levels are quicker, but can make an even scenario look one-sided. */
const USUAL = { bot: "colonel", games: 20 };
const PLACES_LISTED = 6;

/** A trial goes on while other tabs are open, and stops when its scenario is left. @type {WeakMap<Draft, Trial>} */
const trials = new WeakMap();

export const load = () => get("api/offer");

/** @param {Draft} draft @param {() => void} redraw @param {Offer} offer @returns {import("../types.js").Tab} */
export function createTab(draft, redraw, { bots }) {
  const map = new DraftMap();
  let trial = trials.get(draft);
  if (trial) trial.onChange = redraw;

  /** @param {any} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (trial?.isRunning) return trial.stop();
    if (draft.faults.length) return announce(t("editor.mend-first"));
    const { bot, games } = event.currentTarget.elements;
    const started = new Trial(draft.document, bot.value, Number(games.value));
    const address = location.hash.replace(/[^/]*$/, "");
    const stopIfLeft = () => location.hash.startsWith(address) || started.stop();
    trial = started;
    trials.set(draft, started);
    started.onChange = redraw;
    map.board?.overlay({ places: null });
    redraw();
    addEventListener("hashchange", stopIfLeft);
    await started.run();
    removeEventListener("hashchange", stopIfLeft);
  }

  function controls() {
    const running = Boolean(trial?.isRunning);
    /** @type {(label: string, name: "bot" | "games", options: [string | number, string][]) => HTMLElement} */
    const select = (label, name, options) => {
      const items = options.map(([value, text]) => h("option", { value }, text));
      const control = h("select", { name, value: (trial ?? USUAL)[name], disabled: running }, items);
      return h("label", { class: "forms-field" }, h("span", {}, label), control);
    };
    const barred = !running && draft.faults.length > 0;
    return h(
      "form",
      { class: "stack", onsubmit },
      row(
        select(
          t("trial.level"),
          "bot",
          bots.map((bot) => [bot, t(`lobby.bot.${bot}`)]),
        ),
        select(
          t("trial.games"),
          "games",
          GAMES.map((count) => [count, String(count)]),
        ),
        h("button", { class: "primary", "aria-disabled": barred }, running ? t("trial.stop") : t("trial.start")),
      ),
      barred && h("p", { class: "notice" }, t("editor.mend-first")),
    );
  }

  /** @param {Trial} shown */
  function status({ isRunning, results, games, progress, failure, document }) {
    const played = results.length;
    const words = isRunning ? t("trial.playing", { number: played + 1, games }) : t("trial.played", { count: played });
    return [
      isRunning && h("progress", { max: games, "aria-label": words, value: played + progress }),
      failure && h("p", { class: "problem", role: "alert" }, failure),
      document !== draft.document && h("p", { class: "notice" }, t("trial.stale")),
      h("p", { role: "status" }, words),
    ];
  }

  /** @param {Fight[]} fights */
  function places(fights) {
    const items = fights.slice(0, PLACES_LISTED).map(({ position, place, columns }) => {
      const onclick = () => {
        map.board?.overlay({ places: { positions: [position] } });
        map.board?.focus({ positions: [position] });
      };
      const count = h("span", { class: "muted" }, t("trial.columns", { count: columns }));
      return h("li", {}, h("button", { type: "button", class: "quiet", onclick }, h("span", {}, place), count));
    });
    return h(
      "section",
      {},
      h("h2", {}, t("trial.where")),
      h("p", { class: "muted" }, fights.length ? t("trial.where.note") : t("trial.where.none")),
      h("ol", { class: "trial-places" }, items),
    );
  }

  return {
    view() {
      const document = trial?.document ?? draft.document;
      const fights = fightsIn(trial?.results ?? []);
      map.follow(document);
      map.board?.showPieces({ ...piecesIn(document), ...(fights.length > 0 && { blocks: [] }) });
      map.board?.overlay({ heat: fights.map(({ position, columns }) => [position, columns]) });
      return h(
        "div",
        { class: "forms-mapped" },
        map.view(),
        h(
          "div",
          { class: "forms-side stack trial" },
          h("p", { class: "muted" }, t("trial.intro")),
          controls(),
          trial && status(trial),
          trial && trial.results.length > 0 && [winners(trial), places(fights)],
        ),
      );
    },

    destroy() {
      if (trial) trial.onChange = () => {};
      map.destroy();
    },
  };
}

/** @param {Trial} trial */
function winners({ results, document }) {
  const mean = (/** @type {(result: TrialResult) => number} */ of) =>
    formatNumber(Math.round((10 * results.reduce((sum, result) => sum + of(result), 0)) / results.length) / 10);
  const tallies = SIDES.map((side) => {
    const won = results.filter(({ outcome }) => outcome.winner === side);
    const days = [...new Set(won.map(({ day }) => day))].sort();
    const ends = days.map((day) => `${dayLabel(document, day)}: ${won.filter((each) => each.day === day).length}`);
    const bar = h("span", { class: "trial-bar", style: `width: ${(100 * won.length) / results.length}%` });
    return h(
      "li",
      { class: side },
      h("strong", {}, t(`trial.wins.${side}`, { count: won.length })),
      bar,
      h("small", { class: "muted" }, ends.join(" · ")),
    );
  });
  const lost = Object.fromEntries(SIDES.map((side) => [side, mean((result) => result.lost[side])]));
  return h(
    "section",
    {},
    h("h2", {}, t("trial.who")),
    h("ul", { class: "trial-wins" }, tallies),
    h("p", {}, t("trial.losses", lost)),
    h("p", { class: "muted" }, t("trial.caution")),
  );
}
