// Carries a table's messages to and from its relay, for as long as it is open. The terminal keeps the same times, and
// client/carry.go gives the reasons for them.

import { attempt } from "../ui/problems.js";
import { RelayFailure, subscribe } from "./ntfy.js";
import { pause } from "./refusal.js";

// In milliseconds.
const auditSoon = 2000;
const auditEvery = 3_600_000;
const auditsApart = 10_000;

/**
 * @param {number} failures
 * @param {number | undefined} status of the last
 * @returns {number} the milliseconds before the next try
 */
function pauseAfter(failures, status = 0) {
  const saysNo = status > 0 && status < 500;
  return saysNo ? Math.min(10_000 * 2 ** failures, 120_000) : Math.min(500 * 2 ** failures, 10_000);
}

export class Carrier {
  #connection = new AbortController();
  #connected = false;
  #failures = 0;
  /** @type {Promise<void>} the exchanges with the relay, which go one at a time so that nothing is posted twice */
  #exchanging = Promise.resolve();
  #audits = { last: 0, next: 0, timer: 0 };
  #seat;
  #signal;

  /**
   * @param {import("../keep/tables.js").Seat} seat
   * @param {AbortSignal} signal ends the carrying
   */
  constructor(seat, signal) {
    this.#seat = seat;
    this.#signal = signal;
    // A phone that has slept has a dead stream, and does not know it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    signal.addEventListener("abort", () => this.#hangUp());
    this.#connect();
  }

  /** Posts what the player has just done. */
  send() {
    if (this.#connected) void this.#exchange(() => this.#seat.settle(), this.#connection.signal);
    else if (this.#seat.failure !== undefined) this.#connect();
  }

  #hangUp() {
    this.#connection.abort();
    this.#connected = false;
    clearTimeout(this.#audits.timer);
  }

  #connect() {
    this.#hangUp();
    if (this.#signal.aborted) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const began = Date.now();
    const ended = (/** @type {unknown} */ error) => {
      if (Date.now() - began > 60_000) this.#failures = 0;
      return this.#reconnect(error, signal);
    };
    void this.#listen(signal).then(ended, ended);
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    for await (const message of subscribe(this.#seat.standing.topic, signal)) {
      await this.#exchange(() => (message ? this.#hear(message) : this.#catchUp(signal)), signal);
    }
  }

  /**
   * @param {() => Promise<void>} work
   * @param {AbortSignal} signal of the connection that it is for
   */
  #exchange(work, signal) {
    const failed = (/** @type {unknown} */ error) => void this.#reconnect(error, signal);
    this.#exchanging = this.#exchanging.then(() => (signal.aborted ? undefined : work())).catch(failed);
    return this.#exchanging;
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    await this.#seat.audit();
    if (signal.aborted) return;
    this.#connected = true;
    this.#seat.failure = undefined;
    this.#auditIn(auditSoon);
    await this.#seat.change({});
    await this.#seat.settle(); // what the player has done meanwhile
  }

  /** @param {string} message */
  async #hear(message) {
    await this.#seat.change({ heard: [message] });
    const soon = Math.max(auditSoon, this.#audits.last + auditsApart - Date.now());
    if (this.#seat.standing.doubt && Date.now() + soon < this.#audits.next) this.#auditIn(soon);
    await this.#seat.settle();
  }

  /** @param {number} milliseconds */
  #auditIn(milliseconds) {
    const { signal } = this.#connection;
    clearTimeout(this.#audits.timer);
    this.#audits.next = Date.now() + milliseconds;
    this.#audits.timer = setTimeout(() => {
      this.#audits.last = Date.now();
      this.#auditIn(auditEvery);
      void this.#exchange(() => this.#seat.audit(), signal);
    }, milliseconds);
  }

  /**
   * @param {unknown} error with which a connection has ended, if it did not just break
   * @param {AbortSignal} signal of that connection
   */
  async #reconnect(error, signal) {
    if (signal.aborted) return;
    this.#hangUp();
    const ended = this.#connection;
    if (error instanceof RelayFailure) this.#seat.failure = error.status;
    await attempt(() => (error instanceof RelayFailure || !error ? this.#seat.change({}) : Promise.reject(error)));
    await pause(pauseAfter(this.#failures++, this.#seat.failure));
    if (this.#connection === ended) this.#connect();
  }
}
