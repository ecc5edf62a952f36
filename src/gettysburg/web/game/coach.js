// What the computer adds to a battle: a hint's marks, the enemy's likeliest attacks, and an attack's full forecast.

import { ApiError } from "../client/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { distinct } from "./actions.js";
import { signed } from "./labels.js";

/** @import { Overlays, Places, Side } from "../board/types.js" */
/** @import { Arrow, AttackForecast, ColumnOdds, Names, Placing, Presentation, Sketch, Volley } from "../client/types.js" */
/** @import { Commands } from "./types.js" */

/** @param {Sketch} sketch @param {Side} side @returns {Required<Pick<Overlays, "legs" | "arrows">>} */
export const overlaysOf = ({ halts, arrows }, side) => ({
  legs: halts.map((halt) => ({ ...halt, goal: null })),
  arrows: arrows.map((arrow) => ({ ...arrow, side })),
});

/** @param {Arrow[]} arrows @returns {Required<Places>} */
export const endsOf = (arrows) => ({ positions: arrows.flatMap(({ origin, target }) => [origin, target]), areas: [] });

/** It comes from a few dozen guesses, so it is given to the nearest 5. @param {number} chance */
const percent = (chance) => Math.round(chance * 20) * 5;

export class Forecasts {
  /** @type {{presentation: Presentation, reply: Promise<AttackForecast | null>} | undefined} */
  #asked;

  /** @param {HTMLElement} choices @param {Names} names @param {Commands} commands */
  constructor(choices, names, commands) {
    this.choices = choices;
    this.names = names;
    this.commands = commands;
  }

  /** Fills in the forecast's cards, which have just been drawn. Its room is taken at once, so no button moves. @param {Presentation} presentation */
  async show(presentation) {
    const cards = [...this.choices.querySelectorAll(".forecast h2")];
    if (!cards.length || !this.commands.forecast) return;
    const lines = cards.map((heading) => {
      const line = h("p", { class: "forecast-odds" }, h("b", {}, t("coach.forecast.working")), h("span", {}, "\u00a0"));
      heading.after(line);
      return line;
    });
    const named = { role: "group", "aria-label": t("coach.forecast.guns") };
    const guns = h("div", { class: "forecast-guns", tabindex: 0, ...named });
    this.choices.querySelector(".buttons")?.after(guns);
    if (this.#asked?.presentation !== presentation) this.#asked = { presentation, reply: this.#ask(presentation) };
    const forecast = await this.#asked.reply;
    if (!lines[0].isConnected) return;
    for (const [index, line] of lines.entries()) {
      const column = forecast?.best.columns[index];
      if (column) fill(line, h("b", {}, chanceOf(column)), h("span", {}, rangeOf(column)));
      else line.children[0].textContent = t("coach.forecast.none");
    }
    if (forecast) fill(guns, this.#guns(forecast));
  }

  /** One at a time, so that quick clicks ask only about where they end. @param {Presentation} presentation */
  async #ask(presentation) {
    await this.#asked?.reply;
    if (this.#asked?.presentation !== presentation || !this.choices.querySelector(".forecast")) return null;
    try {
      return (await this.commands.forecast?.()) ?? null;
    } catch (error) {
      // The line is down, which the page says elsewhere. The plain sum is still shown.
      if (!(error instanceof ApiError)) throw error;
      return null;
    }
  }

  /** @param {AttackForecast} forecast */
  #guns({ picked, picked_hits, best, choices }) {
    const choosing = Object.keys(choices).length > 0;
    const sentences = [
      best.columns.some(({ highest, chance }) => highest > 0 && !percent(chance)) && t("coach.forecast.survive"),
      picked.length > 0 && t("coach.forecast.picked", { guns: this.#listed(picked), count: picked_hits }),
      !choosing &&
        best.hits > picked_hits &&
        t("coach.forecast.best", { guns: this.#listed(best.guns), count: best.hits }),
      !choosing && !best.hits && t("coach.forecast.no-hit"),
      !choosing && (best.most_taken ? t("coach.forecast.fire", { hits: taken(best) }) : t("coach.forecast.no-fire")),
    ];
    return [choosing && this.#table(choices), h("p", {}, sentences.filter(Boolean).join(" "))];
  }

  /** Tokens that come to the same share a row. @param {Record<string, Volley>} choices */
  #table(choices) {
    /** @type {Map<string, {labels: string[], cells: string[], merit: number}>} */
    const rows = new Map();
    const places = distinct(Object.keys(choices).flatMap((action) => action.split(" ").slice(2).map(Number)));
    for (const [action, volley] of Object.entries(choices)) {
      const [, token, position] = action.split(" ");
      const chances = volley.columns.map(({ chance }) => percent(chance));
      const cells = [String(volley.hits), taken(volley), chances.map((each) => `${each}%`).join(" / ")];
      const row = rows.get(String(cells)) ?? { labels: [], cells, merit: chances.reduce((a, b) => a + b) };
      if (!token) row.labels.push(t("coach.forecast.idle"));
      else if (places.length > 1) row.labels.push(this.#listed([{ token, position: +position }]));
      else row.labels.push(this.names.tokens[token]);
      rows.set(String(cells), row);
    }
    const heads = ["token", "hits", "taken", "chance"].map((head) => t(`coach.forecast.head.${head}`));
    const body = [...rows.values()]
      .sort((a, b) => b.merit - a.merit)
      .map(({ labels, cells }) =>
        h(
          "tr",
          {},
          h("th", { scope: "row" }, labels.join("; ")),
          cells.map((cell) => h("td", {}, cell)),
        ),
      );
    const head = heads.map((text) => h("th", { scope: "col" }, text));
    return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  }

  /** @param {Placing[]} guns */
  #listed(guns) {
    const { names } = this;
    return guns.map(({ token, position }) => `${names.tokens[token]} (${names.positions[position]})`).join(", ");
  }
}

/** @param {ColumnOdds} column */
const chanceOf = ({ chance }) => t("coach.forecast.chance", { chance: percent(chance) });

/** @param {ColumnOdds} column */
const rangeOf = ({ lowest, highest }) =>
  lowest === highest
    ? t("coach.forecast.exact", { result: signed(lowest) })
    : t("coach.forecast.range", { lowest: signed(lowest), highest: signed(highest) });

/** @param {Volley} volley */
const taken = ({ fewest_taken, most_taken }) =>
  fewest_taken === most_taken ? String(most_taken) : `${fewest_taken}–${most_taken}`;
