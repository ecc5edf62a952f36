/** A side's tokens. Its tray and stacks name them by ids, which change with their strengths and names. */

import { t } from "../../lib/i18n.js";

/** @import { ForceDraft } from "../../client/types.js" */
/** `kind` is "march", "any", "reserve", a corps or a command. @typedef {{ kind: string, strength: number, name: string }} Token */

export const PILES = /** @type {const} */ (["tray", "returned", "spent"]);

/** @param {ForceDraft} force @returns {Token[]} */
export function poolOf({ tokens = {} }) {
  return Object.entries(tokens).flatMap(([kind, faces]) =>
    typeof faces === "number"
      ? Array.from({ length: faces }, () => ({ kind, strength: 0, name: "" }))
      : faces.map((face) => (typeof face === "number" ? { kind, strength: face, name: "" } : { kind, ...face })),
  );
}

/** As the checker makes it, in scenario/sections/army.py. @param {Token} token @param {Token[]} pool */
export function idOf({ kind, strength, name }, pool) {
  if (kind === "march") return kind;
  const names = new Set(pool.flatMap((each) => (each.kind === kind && tidy(each.name)) || []));
  const number = [...names].sort().indexOf(tidy(name)) + 1;
  return `${kind}-${strength}${number ? `-n${number}` : ""}`;
}

/** @param {string} name */
const tidy = (name) => name.normalize().trim().replace(/\s+/g, " ");

/** A token that is in a pile stays there, whatever its id becomes. @param {ForceDraft} force @param {(pool: Token[]) => unknown} edit */
export function editPool(force, edit) {
  const pool = poolOf(force);
  const piles = pilesOf(force, pool);
  edit(pool);
  /** @param {string} kind */
  function facesOf(kind) {
    const tokens = pool.filter((token) => token.kind === kind);
    return kind === "march"
      ? tokens.length
      : tokens.map(({ strength, name }) => (tidy(name) ? { strength, name } : strength));
  }
  force.tokens = Object.fromEntries([...new Set(pool.map(({ kind }) => kind))].map((kind) => [kind, facesOf(kind)]));
  for (const [key, tokens] of piles) {
    force[key] = tokens.filter((token) => pool.includes(token)).map((token) => idOf(token, pool));
  }
}

/** The ids of those that are in no pile and no field works. @param {ForceDraft} force */
export function tokensLeft(force) {
  const pool = poolOf(force);
  const piled = [...pilesOf(force, pool).values()].flat();
  const left = pool.filter((token) => !piled.includes(token));
  const dug = left.filter(({ kind }) => kind === "march").slice(0, force.works?.length ?? 0);
  return left.filter((token) => !dug.includes(token)).map((token) => idOf(token, pool));
}

/** The piles that name their tokens. @param {ForceDraft} force @param {Token[]} pool */
function pilesOf(force, pool) {
  const left = [...pool];
  /** @param {string} id */
  function take(id) {
    const index = left.findIndex((token) => idOf(token, pool) === id);
    return index < 0 ? [] : left.splice(index, 1);
  }
  return new Map(PILES.flatMap((key) => (Array.isArray(force[key]) ? [[key, force[key].flatMap(take)]] : [])));
}

/** By id, each as a game shows it. @param {ForceDraft} force */
export function tokenLabels(force) {
  const pool = poolOf(force);
  return new Map(
    pool.map((token) => {
      const face = faceLabel(force, token.kind, token.strength);
      return [idOf(token, pool), token.name ? t("token.labelled", { label: token.name, token: face }) : face];
    }),
  );
}

/** @param {ForceDraft} force @param {string} kind @param {number | ""} strength */
export function faceLabel({ corps = {}, commands }, kind, strength) {
  if (Object.hasOwn(corps, kind)) return t("token.corps", { name: corps[kind], strength }).trim();
  if (Object.hasOwn(commands, kind)) return t("token.command", { name: commands[kind].name, strength }).trim();
  return ["march", "any", "reserve"].includes(kind) ? t(`token.${kind}`, { strength }).trim() : kind;
}
