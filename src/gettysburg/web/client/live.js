/**
 * A game's live connection, which carries no game data, only heartbeats. It is a WebSocket that opens itself again whenever
 * it is lost. While there is none, and some networks never allow one, it asks for the heartbeat by plain HTTP.
 */

import { ApiError } from "./api.js";
import { backend } from "./backend.js";
import { askGame } from "./games.js";

/** @import { Heartbeat } from "./types.js" */

/** The server sends a heartbeat at least every 25 s, so this much silence means a dead link. */
const SILENCE = 45_000;
/** How long a new socket has for its first heartbeat before the polling starts. */
const OPENING = 2000;
const POLLING = { shown: 1500, hidden: 15_000, patience: 10_000 };
const REFUSALS = [403, 404];

/**
 * How long to wait after some failures in a row. The jitter keeps a restarted server from being met by all at once.
 * @param {number} failures
 */
export function backoff(failures, longest = 4000) {
  return Math.min(250 * 2 ** failures, longest) * (0.5 + Math.random() / 2);
}

/**
 * @typedef {object} Listeners
 * @property {(heartbeat: Heartbeat, first: boolean) => void} onHeartbeat `first` marks the first after any gap.
 * @property {(forGood: boolean) => void} onLost
 */

/**
 * @param {string} id
 * @param {string | null} secret
 * @param {Listeners} listeners
 * @param {AbortSignal} signal Ends it.
 */
export function listen(id, secret, { onHeartbeat, onLost }, signal) {
  if (backend.listen) return backend.listen(id, onHeartbeat, signal);
  const url = new URL(`api/games/${encodeURIComponent(id)}/live`, document.baseURI);
  url.protocol = url.protocol.replace("http", "ws");
  const polling = new Polling(id, { onHeartbeat, onLost: (forGood) => (forGood ? refuse() : onLost(false)) });
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  function open() {
    drop();
    let first = true;
    socket = new WebSocket(url);
    socket.onopen = () => socket?.send(JSON.stringify({ secret }));
    socket.onmessage = (message) => {
      failures = 0;
      polling.stop();
      watchForSilence();
      onHeartbeat(JSON.parse(message.data), first);
      first = false;
    };
    socket.onclose = ({ code }) => (REFUSALS.includes(code - 4000) ? refuse() : lose());
    watchForSilence();
  }

  function watchForSilence() {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE);
  }

  function lose() {
    drop();
    if (!failures) polling.start(0);
    timer = setTimeout(open, backoff(failures++, 60_000));
  }

  function refuse() {
    end();
    onLost(true);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function begin() {
    open();
    polling.start(failures ? 0 : OPENING);
  }

  function end() {
    drop();
    polling.stop();
  }

  // A socket that slept with its phone can look open and be dead, so waking always makes a new one.
  document.addEventListener("visibilitychange", () => document.hidden || begin(), { signal });
  addEventListener("online", begin, { signal });
  signal.addEventListener("abort", end);
  begin();
}

class Polling {
  #timer = 0;
  /** Counts the starts and stops, so that a reply to an earlier run is dropped. */
  #run = 0;

  /** @param {string} id @param {Listeners} listeners */
  constructor(id, listeners) {
    this.id = id;
    this.listeners = listeners;
  }

  /** @param {number} delay */
  start(delay, first = true) {
    this.stop();
    this.#timer = setTimeout(() => this.#ask(first), delay);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#run++;
  }

  /** @param {boolean} first */
  async #ask(first) {
    const run = this.#run;
    const signal = AbortSignal.timeout(POLLING.patience);
    /** @type {Heartbeat | ApiError} */
    const reply = await askGame("GET", this.id, "heartbeat", undefined, { signal }).catch((error) => error);
    if (run !== this.#run) return;
    this.start(document.hidden ? POLLING.hidden : POLLING.shown, reply instanceof ApiError);
    if (reply instanceof ApiError) this.listeners.onLost(REFUSALS.includes(reply.status));
    else this.listeners.onHeartbeat(reply, first);
  }
}
