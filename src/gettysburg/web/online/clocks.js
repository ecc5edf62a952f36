/** The players' clocks: choosing them, reading them, and claiming a game on time. The server keeps the real ones. */

import { announce, reporting } from "../lib/announce.js";
import { ask } from "../lib/dialog.js";
import { fill, h, useStyles } from "../lib/dom.js";
import { onlyIf, radios } from "../lib/forms.js";
import { t } from "../lib/i18n.js";
import { SIDES } from "../lib/sides.js";
import { opponentName, playerName } from "./players.js";

/** @import { Connection } from "../client/connection.js" */
/** @import { ClocksView, Offer } from "../client/types.js" */
/** @typedef {ClocksView["control"]} TimeControl */

await useStyles(new URL("online.css", import.meta.url));

const HOUR = 3600;
const DAY = 24 * HOUR;

/**
 * The questions for a new game's form.
 * @param {Offer} offer
 * @param {string | null} [kind]
 */
export function clockChoice({ clock_limits: most }, kind) {
  const kinds = ["none", "days", "minutes"].map((value) => ({
    value,
    label: t(`clock.kind.${value}`),
    note: t(`clock.kind.${value}.note`),
  }));
  /** @type {(name: keyof typeof most, value: number, min: number) => HTMLElement} */
  const number = (name, value, min) =>
    h(
      "label",
      { class: "online-amount" },
      h("input", { type: "number", name, value, min, max: most[name], required: true }),
      t(`clock.field.${name}`),
    );
  return [
    radios(t("clock.title"), "clock", kinds, kind),
    onlyIf(kind === "days", number("days", 3, 1)),
    onlyIf(kind === "minutes", number("minutes", 45, 1), number("increment", 60, 0)),
  ];
}

/**
 * @param {FormData} answers
 * @returns {TimeControl | null}
 */
export function chosenClock(answers) {
  const number = (/** @type {string} */ name) => Number(answers.get(name));
  if (answers.has("days")) return { days: number("days") };
  return answers.has("minutes") ? { minutes: number("minutes"), increment: number("increment") } : null;
}

/** @param {TimeControl} control */
export function aboutClock(control) {
  if ("days" in control) return t("clock.about.days", { count: control.days });
  return t("clock.about.minutes", { count: control.minutes, increment: control.increment });
}

/**
 * @param {number} left In seconds.
 * @param {TimeControl} control
 */
export function timeLeft(left, control) {
  const seconds = Math.max(0, Math.ceil(left));
  if ("minutes" in control) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const rounded = Math.ceil(seconds / 60) * 60;
  const [days, hours, minutes] = [rounded / DAY, (rounded % DAY) / HOUR, (rounded % HOUR) / 60].map(Math.floor);
  return days ? t("clock.left.days", { days, hours }) : t("clock.left.hours", { hours, minutes });
}

/**
 * Both clocks, and the claim once the opponent's has run out. Null in a game without them.
 * @param {Connection} game
 */
export function clockPanel(game) {
  if (!game.state.clocks) return null;
  const faces = SIDES.map((side) => ({ side, name: h("bdi"), time: h("span", { role: "timer" }), box: h("div") }));
  for (const { name, time, box } of faces) box.append(name, " ", time);
  const late = h("div", { class: "game-status online-late", hidden: true });
  const boxes = faces.map(({ box }) => box);
  const element = h(
    "div",
    {},
    h("div", { class: "online-clocks", role: "group", "aria-label": t("clock.title") }, boxes),
    late,
  );
  /** How long the running clock has run since the server last told it. */
  let run = 0;
  let lastTick = Date.now();

  function draw() {
    const { clocks, players, viewer, view } = game.state;
    element.hidden = view.outcome !== null;
    if (!clocks) return;
    // It may be the server that is down, and that time is charged to no one.
    if (game.status === "live") run += (Date.now() - lastTick) / 1000;
    lastTick = Date.now();
    for (const { side, name, time, box } of faces) {
      const running = side === clocks.running;
      name.textContent = side === viewer ? t("online.you") : players[side].name || t(`side.${side}`);
      time.textContent = timeLeft(clocks.left[side] - (running ? run : 0), clocks.control);
      box.className = running ? `${side} running` : side;
    }
    const out = clocks.running && clocks.left[clocks.running] <= run ? clocks.running : null;
    if (out && late.hidden) {
      const sentence = out === viewer ? t("clock.out.yours") : t("clock.out", { name: playerName(players, out) });
      const claims = viewer !== out && viewer !== "spectator";
      const onclick = reporting(() => claim(game));
      fill(late, h("span", {}, sentence), claims && h("button", { type: "button", onclick }, t("clock.claim")));
      announce(sentence);
    }
    late.hidden = !out;
  }

  game.on("state", () => {
    [run, lastTick] = [0, Date.now()];
    draw();
  });
  const timer = setInterval(draw, 500);
  game.closing.addEventListener("abort", () => clearInterval(timer));
  draw();
  return element;
}

/** @param {Connection} game */
async function claim(game) {
  const message = t("clock.claim.warning", { name: opponentName(game.state) });
  const question = { title: t("clock.claim.title"), message, confirm: t("clock.claim"), cancel: t("clock.wait") };
  if (await ask(question)) await game.claimOnTime();
}
