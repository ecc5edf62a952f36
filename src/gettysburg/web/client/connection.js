/** The page's one client of a game: its state, the player's actions, and live updates. */

import { failedWith } from "./api.js";
import { askGame } from "./games.js";
import { keep, secretOf } from "./keyring.js";
import { backoff, listen } from "./live.js";
import { findSeat } from "./seats.js";

/** @import { Frame, GroupMarch, Hint, LogEntry, MarchPlan, Heartbeat, ScenarioData, Shortcut, SideName, AutoAnswersChange, ClientState, Viewpoint, WhyNot } from "./types.js" */

/**
 * @typedef {object} Update
 * @property {ClientState} state
 * @property {ClientState} previous
 * @property {LogEntry[]} fresh The entries past the end of the previous log.
 * @property {boolean} own It answers something that was done in this tab.
 * @property {boolean} same It brings nothing for the board, which can stay as the player has it.
 */
/** @typedef {"live" | "reconnecting" | "refused"} Status */
/** @typedef {{ state: Update, status: Status, heartbeat: Heartbeat & { first: boolean } }} News */

/** How long a request may hang before it is sent again. */
const PATIENCE = 15_000;

/**
 * Throws an ApiError if the game cannot be opened.
 * @param {string} id
 */
export async function connect(id) {
  try {
    return await open(id);
  } catch (error) {
    if (failedWith(error, "no-seat") && (await findSeat(id))) return open(id);
    throw error;
  }
}

/** @param {string} id */
async function open(id) {
  const [scenario, state] = await Promise.all([askGame("GET", id, "scenario"), askGame("GET", id, "state")]);
  return new Connection(scenario, state);
}

/** @param {ClientState} state */
function boardOf(state) {
  return JSON.stringify({ ...state, log: 0, clocks: 0, seen: 0, auto_answers: 0, chat_length: 0, unread: 0 });
}

export class Connection {
  /** @type {Status} */
  status = "live";
  /** At one screen, the side that has lifted the cover. @type {SideName | null} */
  #seat = null;
  /** In a watched game. @type {Viewpoint | null} */
  #viewpoint = null;
  /** How much of the log no undo can take back. */
  #settled;
  /** At one screen, that much of each viewer's log, to be taken up at his next turn. @type {Map<string, LogEntry[]>} */
  #otherLogs = new Map();
  /** Requests that change the state go one at a time, so that replies are taken in order. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #news = new EventTarget();
  #closing = new AbortController();

  /**
   * @param {ScenarioData} scenario
   * @param {ClientState} state
   */
  constructor(scenario, state) {
    this.id = state.id;
    this.scenario = scenario;
    this.state = state;
    /** The viewer's whole log. */
    this.log = state.log;
    this.#settled = state.can_undo ? 0 : state.log_length;
    listen(
      this.id,
      secretOf(this.id),
      {
        onHeartbeat: (heartbeat, first) =>
          this.#inTurn(() => this.#catchUp(heartbeat, first)).catch(() => this.#fallBehind()),
        onLost: (forGood) => this.#setStatus(forGood ? "refused" : "reconnecting"),
      },
      this.#closing.signal,
    );
  }

  /**
   * Listens until the connection is closed.
   * @template {keyof News} Kind
   * @param {Kind} kind
   * @param {(news: News[Kind]) => void} listener
   */
  on(kind, listener) {
    const { signal } = this.#closing;
    this.#news.addEventListener(kind, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
  }

  close() {
    this.#closing.abort();
  }

  get closing() {
    return this.#closing.signal;
  }

  /** Fetches what no heartbeat announces, such as what the player did on another device. */
  refresh() {
    return this.#inTurn(() => this.#refresh(false));
  }

  /**
   * Answers the state that is shown now. False means that the game had moved on, and the state has caught up.
   * @param {string} action
   */
  act(action) {
    return this.#answer("act", { action });
  }

  /** Like `act`. @param {Shortcut} shortcut */
  carryOut(shortcut) {
    return this.#answer("shortcut", { shortcut });
  }

  /**
   * Where each block of a group would end.
   * @param {GroupMarch} wish
   * @returns {Promise<MarchPlan>}
   */
  plan(wish) {
    return this.#ask("POST", "plan", wish);
  }

  undo() {
    return this.#answer("undo", {});
  }

  /** At one screen, shows the view of the side that is to act. */
  liftCover() {
    return this.#inTurn(() => {
      this.#seat = this.state.handover ?? this.#seat;
      return this.#refresh(true, this.#otherLogs.get(this.#seat ?? "")?.length ?? 0);
    });
  }

  /** Has the computer play a watched game up to its next barrier. */
  step() {
    return this.#answer("step", {});
  }

  /** @param {Viewpoint} viewpoint */
  lookFrom(viewpoint) {
    return this.#inTurn(() => {
      this.#viewpoint = viewpoint;
      return this.#refresh(true, 0);
    });
  }

  resign() {
    return this.#change("POST", "resign", {});
  }

  /** @param {boolean} accept */
  answerSurrender(accept) {
    return this.#change("POST", "surrender", { accept });
  }

  claimOnTime() {
    return this.#change("POST", "claim-on-time", {});
  }

  /** @param {AutoAnswersChange} change */
  changeAutoAnswers(change) {
    return this.#change("PATCH", "auto-answers", change);
  }

  /** The player has come, so his clock may run. What he has yet to be shown stays unseen. */
  markArrival() {
    this.insist("PUT", "seen", { seen: 0, sequence: this.state.sequence }).catch(() => {});
  }

  /** The player has seen the present state. If this is lost, he is only shown some of it again. */
  markSeen() {
    const { sequence } = this.state;
    this.state.seen = this.log.length;
    this.insist("PUT", "seen", { seen: this.log.length, sequence }).catch(() => {});
  }

  /**
   * @param {string} action
   * @returns {Promise<WhyNot>}
   */
  whyNot(action) {
    return this.#ask("POST", "why-not", { action });
  }

  /** @returns {Promise<Hint | null>} Null if the game moved on while the computer thought. */
  async hint() {
    /** @type {Hint} */
    const hint = await this.#ask("POST", "hint", {});
    return hint.sequence === this.state.sequence ? hint : null;
  }

  /**
   * The game as it stood at an earlier place in the log, and all that has happened since.
   * @param {number} index
   * @returns {Promise<Frame>}
   */
  rewind(index) {
    return this.#ask("GET", "rewind", undefined, index);
  }

  /** @returns {Promise<string | undefined>} The id of the next game, unless the opponent has yet to agree to it. */
  async rematch() {
    const seat = await this.insist("POST", "rematch", {});
    if (seat) keep(seat);
    else await this.refresh();
    return seat?.id;
  }

  /** Withdraws the player's offer, or declines his opponent's. */
  async dropRematchOffer() {
    await this.insist("DELETE", "rematch", {});
    await this.refresh();
  }

  /**
   * The server applies an answer to a sequence at most once, so it is safe to send until there is a reply.
   * @param {string} route
   * @param {object} body
   */
  #answer(route, body) {
    const { sequence } = this.state;
    return this.#inTurn(async () => {
      if (sequence !== this.state.sequence) return false;
      const since = this.log.length;
      try {
        await this.#accept(await this.insist("POST", route, { ...body, sequence }, since), since, true);
        return true;
      } catch (error) {
        if (!failedWith(error, "stale")) throw error;
        await this.#refresh(false);
        return false;
      }
    });
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object} body
   */
  #change(method, route, body) {
    return this.#inTurn(async () =>
      this.#accept(await this.insist(method, route, body, this.#settled), this.#settled, true),
    );
  }

  /**
   * @param {Heartbeat} heartbeat
   * @param {boolean} first The socket is new, so anything may have happened.
   */
  async #catchUp(heartbeat, first) {
    const { sequence, seated, rematch } = this.state;
    // A clock's time is known only from a state, and a sleeping phone does not count it.
    const missed = this.status !== "live" || (first && this.state.clocks !== null);
    if (missed || heartbeat.sequence > sequence || heartbeat.seated !== seated || heartbeat.rematch !== rematch) {
      await this.#refresh(false);
    }
    this.#tell("heartbeat", { ...heartbeat, first });
    this.#setStatus("live");
  }

  /** The server refused to bring us up to date. The next heartbeat tries again. */
  #fallBehind() {
    if (this.status === "live") this.#setStatus("reconnecting");
  }

  /**
   * @param {boolean} own
   * @param {number} since
   */
  async #refresh(own, since = this.#settled) {
    await this.#accept(await this.insist("GET", "state", undefined, since), since, own);
  }

  /**
   * @param {ClientState} state
   * @param {number} since Where its log starts.
   * @param {boolean} own
   * @returns {Promise<void>}
   */
  async #accept(state, since, own) {
    const previous = this.state;
    if (state.handover) this.#seat = null;
    // Each viewer reads his own version of the log, and a game that went back to a checkpoint has a new one.
    if (state.viewer !== previous.viewer) this.#otherLogs.set(previous.viewer, this.log.slice(0, this.#settled));
    if (state.notice !== previous.notice) this.#otherLogs.clear();
    const sameLog = state.viewer === previous.viewer && state.notice === previous.notice;
    const known = sameLog ? this.log : (this.#otherLogs.get(state.viewer) ?? []);
    if (since > known.length) return this.#refresh(own, known.length);
    this.state = state;
    this.log = [...known.slice(0, Math.min(since, state.log_length)), ...state.log];
    if (!state.can_undo) this.#settled = state.log_length;
    const same = !own && state.sequence === previous.sequence && boardOf(state) === boardOf(previous);
    this.#tell("state", { state, previous, fresh: this.log.slice(previous.log_length), own, same });
  }

  /**
   * Asks until the server answers, so it is only for what is safe to repeat. Every write is.
   * @param {string} method
   * @param {string} route
   * @param {object | undefined} body
   * @param {number} [since]
   */
  async insist(method, route, body, since) {
    for (let failures = 0; ; failures++) {
      try {
        const reply = await this.#ask(method, route, body, since, AbortSignal.timeout(PATIENCE));
        if (failures) this.#setStatus("live");
        return reply;
      } catch (error) {
        if (failedWith(error, "no-seat")) this.#setStatus("refused");
        if (!failedWith(error, "unreachable") || this.#closing.signal.aborted) throw error;
        this.#setStatus("reconnecting");
        await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
      }
    }
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {object | undefined} body
   * @param {number} [since]
   * @param {AbortSignal} [signal]
   */
  #ask(method, route, body, since, signal) {
    return askGame(method, this.id, route, body, {
      query: { since, seat: this.#seat, viewpoint: this.#viewpoint },
      signal,
    });
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = Promise.allSettled([result]);
    return result;
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (status === this.status) return;
    this.status = status;
    this.#tell("status", status);
  }

  /**
   * @template {keyof News} Kind
   * @param {Kind} kind
   * @param {News[Kind]} detail
   */
  #tell(kind, detail) {
    this.#news.dispatchEvent(new CustomEvent(kind, { detail }));
  }
}
