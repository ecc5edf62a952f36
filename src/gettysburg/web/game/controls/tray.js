// The viewer's battle tokens. A watcher may be shown both sides'.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { SIDES } from "../../lib/sides.js";
import { distinct } from "../actions.js";

/** @import { ScenarioData, View } from "../../client/types.js" */
/** @import { BattleState, Handlers } from "../types.js" */

const GUN = "M1 8 17 1l1 3L3 12ZM6 11 1 17h3l4-5ZM9 8a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Z";
const CHEVRONS = "M1 2h5l6 7-6 7H1l6-7ZM9 2h5l6 7-6 7H9l6-7Z";

/** @param {BattleState} state @param {Handlers} handlers */
export function drawTray(state, handlers) {
  const { armies, viewer } = state.presentation.view;
  const [union, confederate] = SIDES.map((side) => {
    const { tray } = armies[side];
    if (tray?.length) return drawTokens(tray, side, state, handlers);
    return (
      tray && h("p", { class: "small-print" }, t(side === viewer ? "play.tray.empty" : `watch.tray.empty.${side}`))
    );
  });
  const label = viewer === "spectator" ? t("watch.trays") : t("play.tray");
  const gap = union && confederate && h("span", { class: "game-tray-break" });
  return h("div", { class: "game-tray", role: "group", "aria-label": label }, union, gap, confederate);
}

/** @param {string[]} tray @param {string} side @param {BattleState} state @param {Handlers} handlers */
function drawTokens(tray, side, { scenario, offer, selection, question, notice }, handlers) {
  const { verb = "", name: named = "" } = notice?.advice?.first ?? {};
  // A block may have the same id as a token.
  const hinted = ["place", "commit", "return"].includes(verb) ? tray.indexOf(named) : -1;
  const marked = [...(offer.marked ?? [])];
  return tray.map((id, index) => {
    const goes = marked.includes(id) && marked.splice(marked.indexOf(id), 1).length > 0;
    const { name, strength, label } = scenario.tokens[id];
    const choice = offer.token?.(id) ?? null;
    const lit = choice && !choice.whyNot;
    return h(
      "button",
      {
        key: `${question} ${side} ${index}`,
        type: "button",
        class: [
          "token",
          side,
          lit && "usable",
          choice?.faint && "faint",
          goes && "marked",
          index === hinted && "suggested",
        ]
          .filter(Boolean)
          .join(" "),
        "aria-label": goes ? t("play.token.marked", { token: scenario.names.tokens[id] }) : scenario.names.tokens[id],
        "aria-disabled": lit ? null : "true",
        "aria-pressed": lit && choice.select ? String(id === selection.token && index === tray.indexOf(id)) : null,
        "data-token": id,
        "data-once": true,
        onclick: () => (choice ? handlers.choose(choice) : handlers.explainToken(id)),
      },
      h(
        "b",
        {},
        svg("svg", { viewBox: "0 0 20 18", "aria-hidden": "true" }, svg("path", { d: strength ? GUN : CHEVRONS })),
        strength ? String(strength) : "",
      ),
      h("small", {}, shortName(name, side, scenario)),
      label && h("small", { title: label }, label),
    );
  });
}

/** @param {string} name @param {string} side @param {ScenarioData} scenario */
const shortName = (name, side, { names, forces }) =>
  names.commands[name] ?? forces[side].corps[name] ?? t(`play.token.${name}`);

/** What a token is for, and where the blocks that bear its name stand. @param {string} id @param {View} view @param {ScenarioData} scenario */
export function aboutToken(id, view, { tokens, commands, names }) {
  const { name, strength } = tokens[id];
  const positions = SIDES.flatMap((side) => view.armies[side].blocks).flatMap(({ face, position }) =>
    face && [face.command, commands[face.command].corps].includes(name) ? (position ?? []) : [],
  );
  const sentences = [
    strength ? t("play.about.artillery", { token: names.tokens[id] }) : t("play.about.march"),
    positions.length > 0 && t("play.about.ringed"),
  ];
  return { sentence: sentences.filter(Boolean).join(" "), places: { positions: distinct(positions) } };
}
