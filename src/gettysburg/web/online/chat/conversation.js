/** The chat's lines, kept in step with the server's. It also keeps which are read, so that all devices agree. */

import { drop, recall } from "../../lib/storage.js";

/** @import { Connection } from "../../client/connection.js" */
/** @import { Chat, ChatLine } from "../../client/types.js" */

export class Conversation {
  /** @type {ChatLine[]} */
  lines = [];
  unread = 0;
  /** One request at a time, so that replies are taken in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #game;
  #onChange;

  /**
   * @param {Connection} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    game.on("heartbeat", ({ chat_length, unread, first }) => {
      // After a gap the server may have been restored from a backup, and hold other lines.
      const afresh = first && this.lines.length > 0;
      if (afresh || chat_length !== this.lines.length || unread !== this.unread)
        this.#quietly("GET", "chat", undefined, afresh);
    });
    this.#handOverOldMark();
  }

  /**
   * @param {string} text
   * @param {string} token The server takes each only once, however often it is sent.
   */
  say(text, token) {
    return this.#exchange("POST", "chat", { text, token });
  }

  markRead() {
    if (!this.unread) return;
    this.unread = 0;
    this.#quietly("PUT", "chat/read", { read: this.lines.length });
  }

  /** The browser used to keep the mark. */
  async #handOverOldMark() {
    const key = `gettysburg.read.${this.#game.id}`;
    const read = Number(recall(key));
    if (read && (await this.#quietly("PUT", "chat/read", { read }))) drop(key);
  }

  /** The next heartbeat makes up for a failure. @param {string} method @param {string} route @param {object} [body] */
  #quietly(method, route, body, afresh = false) {
    return this.#exchange(method, route, body, afresh).then(
      () => true,
      () => false,
    );
  }

  /** @param {string} method @param {string} route @param {object} [body] */
  #exchange(method, route, body, afresh = false) {
    const done = this.#queue.then(async () => {
      const since = afresh ? 0 : this.lines.length;
      /** @type {Chat} */
      const { lines, unread } = await this.#game.insist(method, route, body, since);
      this.lines = [...this.lines.slice(0, since), ...lines];
      this.unread = unread;
      this.#onChange();
    });
    this.#queue = Promise.allSettled([done]);
    return done;
  }
}
