/**
 * The chat's lines, kept in step with the server's. It also keeps which are read, so that all devices agree.
 * The browser keeps the draft, and each message until the server has taken it.
 */

import { failedWith, messageOf } from "../../client/api.js";
import { newSecret } from "../../client/keyring.js";
import { drop, recall, recallAll, remember } from "../../lib/storage.js";

/** @import { Connection } from "../../client/connection.js" */
/** @import { Chat, ChatLine } from "../../client/types.js" */
/**
 * @typedef {object} Unsent
 * @property {string} token The server takes each only once, however often it is sent.
 * @property {string} text
 * @property {number} written
 * @property {string} [refusal]
 */

export class Conversation {
  /** @type {ChatLine[]} */
  lines = [];
  unread = 0;
  /** @type {Unsent[]} */
  unsent = [];
  /** One request at a time, so that replies are taken in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #game;
  #onChange;
  #draftKey;
  #unsentKey;

  /**
   * @param {Connection} game
   * @param {() => void} onChange
   */
  constructor(game, onChange) {
    this.#game = game;
    this.#onChange = onChange;
    this.#draftKey = `gettysburg.draft.${game.id}.${game.state.viewer}`;
    this.#unsentKey = `gettysburg.unsent.${game.id}.${game.state.viewer}.`;
    this.draft = recall(this.#draftKey) ?? "";
    game.on("heartbeat", ({ chat_length, unread, first }) => {
      // After a gap the server may have been restored from a backup, and hold other lines.
      const afresh = first && this.lines.length > 0;
      if (afresh || chat_length !== this.lines.length || unread !== this.unread)
        this.#quietly("GET", "chat", undefined, afresh);
    });
    this.#handOverOldMark();
  }

  /** Sends what an earlier visit could not. */
  resume() {
    this.unsent = recallAll(this.#unsentKey).map(([, kept]) => JSON.parse(kept));
    for (const message of this.unsent.sort((a, b) => a.written - b.written)) this.send(message);
  }

  /** @param {string} text */
  setDraft(text) {
    this.draft = text;
    if (text) remember(this.#draftKey, text);
    else drop(this.#draftKey);
  }

  sendDraft() {
    const written = Math.max(Date.now(), (this.unsent.at(-1)?.written ?? 0) + 1);
    const message = { token: newSecret(), text: this.draft.trim(), written };
    if (!message.text) return;
    remember(this.#unsentKey + message.token, JSON.stringify(message));
    this.unsent.push(message);
    this.setDraft("");
    return this.send(message);
  }

  /** @param {Unsent} message */
  async send(message) {
    const { text, token } = message;
    message.refusal = undefined;
    this.#onChange();
    try {
      await this.#exchange("POST", "chat", { text, token });
      this.discard(message);
    } catch (error) {
      // The screen was left while the line was down.
      if (failedWith(error, "unreachable")) return;
      message.refusal = messageOf(error);
      this.#onChange();
    }
  }

  /** @param {Unsent} message */
  discard(message) {
    drop(this.#unsentKey + message.token);
    this.unsent = this.unsent.filter((each) => each !== message);
    this.#onChange();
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
