/** The clubs that this browser's secrets open, and requests about one of them. */

import { failedWith, post, request } from "./api.js";
import { allSecrets, keepClubSecret, ownMemberSecret } from "./keyring.js";

/** @import { ClubList, HeldClub } from "./types.js" */
/** @import { Options } from "./api.js" */

/** A club, with the secrets that this browser holds for it. On the host's front page it may hold none. */
export class ClubAccess {
  /** @param {HeldClub} info @param {string[]} secrets @param {Omit<ClubList, "clubs">} limits */
  constructor(info, secrets, limits) {
    this.id = info.id;
    this.info = info;
    this.limits = limits;
    this.member = info.member === null ? null : secrets[info.member];
    this.organiser = info.organiser === null ? null : secrets[info.organiser];
  }

  /** The address of one of its pages. @param {(string | number)[]} parts */
  href(...parts) {
    return ["#/club", this.id, ...parts].join("/");
  }

  /**
   * As a member, where the browser is one.
   * @param {string} method @param {string} route @param {unknown} [body] @param {Options} [options]
   */
  ask(method, route, body, options) {
    const path = `api/clubs/${this.id}${route && `/${route}`}`;
    return request(method, path, body, { secret: this.member ?? this.organiser, ...options });
  }

  /** As the organiser, where the browser is he. @param {string} method @param {string} route @param {unknown} [body] */
  organise(method, route, body) {
    return this.ask(method, route, body, { secret: this.organiser ?? this.member });
  }
}

/** With the host's front page. The browser's own member comes before any other whose link it has opened. */
export async function heldClubs(secrets = [...new Set([ownMemberSecret() ?? "", ...allSecrets()])]) {
  /** @type {ClubList} */
  const { clubs, ...limits } = await post("api/clubs/list", { secrets });
  return { clubs: clubs.map((info) => new ClubAccess(info, secrets, limits)), limits };
}

/** Takes into this browser the clubs that these secrets open. @param {string[]} secrets */
export async function adoptClubs(secrets) {
  const { clubs } = await heldClubs(secrets).catch((error) => {
    // `gettysburg play` has none, and may have been started where a host ran before.
    if (failedWith(error, "no-route")) return { clubs: [] };
    throw error;
  });
  for (const { member, organiser } of clubs) {
    for (const secret of [member, organiser]) if (secret) keepClubSecret(secret);
  }
}
