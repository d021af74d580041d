// A game by link. Its room on the server is the referee, and the library keeps a copy of each state.

import { sentences } from "../boot.js";
import {
  catchUp, closeRoom, isJoining, joiningKey, keepFromRoom, onSeatChange, rememberSeat, seatIn,
} from "../keep/rooms.js";
import { Follower } from "../net/follow.js";
import { call } from "../net/http.js";
import { codeOf, insist } from "../net/refusal.js";
import { write } from "../ui/dom.js";
import { attempt, complain } from "../ui/problems.js";
import { addressOf, go, mount } from "../ui/router.js";

/** @typedef {import("../scene.js").State} State */
/** @typedef {import("./table.js").Deed} Deed */

/** @type {Record<string, string>} where a verb goes, if not to the route of its name */
const routes = { move: "moves", undo: "takeback" };

export class Room {
  /** @type {State | undefined} */
  #state;
  #seat;
  #follower;
  #id;
  #table;
  #signal;

  /**
   * @param {string} id
   * @param {import("./table.js").Table} table
   * @param {AbortSignal} signal
   */
  constructor(id, table, signal) {
    this.#id = id;
    this.#table = table;
    this.#signal = signal;
    this.#seat = seatIn(id);
    const listener = {
      /** @param {State} state */
      state: (state) => this.#hear(state),
      /** @param {boolean} gone */
      lost: (gone) => (gone ? void attempt(() => this.#close()) : table.setLost(true)),
    };
    this.#follower = new Follower(id, () => this.#seat?.token, listener, signal);
    onSeatChange(id, () => this.#sit(), signal);
  }

  /** Takes the seat that this browser has, in whichever tab it was given. */
  #sit() {
    const seat = seatIn(this.#id);
    if (!seat || seat.token === this.#seat?.token) return;
    this.#seat = seat;
    this.#follower.restart();
  }

  /**
   * Takes the free seat, or the one that an earlier try got although its answer was lost.
   * @param {string} name
   */
  async join(name) {
    const headers = { "Idempotency-Key": joiningKey(this.#id) };
    /** @type {import("../keep/rooms.js").Seat} */
    const seat = await this.#insist("/join", { body: { name }, headers });
    rememberSeat(seat);
    this.#sit();
  }

  /**
   * Sends an action until the server answers. By its version and premise, it is done once, and only while it holds.
   * @param {Deed} deed
   */
  async act(deed) {
    const body = this.#bodyOf(deed);
    try {
      this.#take(await this.#insist(`/${routes[deed.verb] ?? deed.verb}`, { body }));
    } catch (error) {
      // The refusal is said beside the state that explains it.
      if (codeOf(error)) this.#take(await this.#insist("", {}));
      throw error;
    }
  }

  /** @param {Deed} deed which is only put to the server, for the words of its refusal */
  async probe(deed) {
    const body = { ...this.#bodyOf(deed), premise: undefined }; // it must not be played if the game has moved on
    const options = { body, token: this.#seat?.token, signal: this.#signal };
    await call(`/api/games/${this.#id}/moves`, options);
  }

  /**
   * @param {Deed} deed
   * @returns {object}
   */
  #bodyOf({ cell, rules }) {
    const { ply, version, premise } = this.#state ?? {};
    return { ...rules, cell, ply, version, premise };
  }

  /**
   * @template T
   * @param {string} route
   * @param {import("../net/http.js").Options} options
   * @returns {Promise<T>}
   */
  #insist(route, options) {
    const whole = { ...options, token: this.#seat?.token, signal: this.#signal };
    return insist(() => call(`/api/games/${this.#id}${route}`, whole), this.#signal);
  }

  /** @param {State} state in answer to an action. Of who is away, the follower has the latest word. */
  #take(state) {
    if (state.version > (this.#state?.version ?? -1)) this.#show(state);
  }

  /** @param {State} state from the follower */
  #hear(state) {
    const first = !this.#state;
    this.#table.setLost(false);
    if (state.version >= (this.#state?.version ?? -1)) this.#show(state);
    const full = !state.page.actions.some(({ choice }) => choice === "join");
    if (first && full && !this.#seat && isJoining(this.#id)) void this.join("").catch(() => {});
  }

  /** @param {State} state */
  #show(state) {
    const missed = state.round !== this.#state?.round; // the end of the last game, perhaps
    this.#state = state;
    if (this.#seat && state.shared) return void attempt(() => this.#goOnAlone(state));
    this.#table.show(state);
    if (!state.page.entry.mine) return;
    void keepFromRoom([state.page.entry]);
    if (missed) void catchUp(this.#id);
  }

  /** @param {State} state of a game at one device, which needs no room */
  async #goOnAlone({ page }) {
    await keepFromRoom([page.entry]);
    if (!this.#signal.aborted) go(addressOf("game", page.entry.id), { replace: true });
  }

  /** Shows what the library has of a room that is no more. */
  async #close() {
    const known = this.#seat ?? this.#state;
    const last = await closeRoom(this.#id);
    this.#signal.throwIfAborted();
    if (last) {
      go(addressOf("game", last.id), { replace: true });
      complain(`${sentences.gone} ${sentences.why_gone}`);
      return;
    }
    this.#table.leave();
    mount("missing");
    if (!known) return;
    write("reason", sentences.gone);
    write("advice", sentences.why_gone);
  }
}
