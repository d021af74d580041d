// Follows a game: by its server-sent events, or by polling where a proxy holds those back. It uses
// fetch, because an EventSource cannot send the token in a header, and a token must never be in an
// address.

import { call, open, unreachable } from "./http.js";
import { linesOf } from "./lines.js";
import { backOff, codeOf, pause } from "./refusal.js";

/** @typedef {import("../scene.js").State} State */

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(gone: boolean) => void} lost gone means that the game no longer exists
 */

/** In milliseconds: the most between two signs of life that is asked of the server, and when to wonder. */
const pulse = 3000;
const silence = pulse + 2000;

/** The milliseconds after which a player's stream ends. Asking for the next shows the server that we are still here. */
const lease = 8000;

/** How many milliseconds a hidden tab counts as present after each word, if its timers are on time. */
const linger = 12_000;

export class Follower {
  #path;
  #token;
  #listener;
  #version = -1;
  #polling = false;
  /** How many milliseconds late the last timer was. A hidden tab's may run only once a minute. */
  #lateness = 0;
  #current = new AbortController();

  /**
   * @param {string} id
   * @param {() => string | undefined} token
   * @param {Listener} listener
   * @param {AbortSignal} signal ends the following
   */
  constructor(id, token, listener, signal) {
    this.#path = `/api/games/${id}`;
    this.#token = token;
    this.#listener = listener;
    const leave = () => {
      const headers = { Authorization: `Bearer ${token() ?? ""}`, Prefer: "wait=0, linger=0" };
      fetch(`${this.#path}?after=-1`, { headers, keepalive: true }).catch(() => {});
    };
    document.addEventListener("visibilitychange", () => this.restart(), { signal });
    addEventListener("online", () => this.restart(), { signal });
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", () => {
      this.#current.abort();
      leave();
    });
    this.restart();
  }

  /** Connects anew. */
  restart() {
    const earlier = this.#current;
    this.#current = new AbortController();
    void this.#persist(earlier, this.#current.signal);
  }

  /**
   * @param {AbortController} earlier is left on until the server has heard that we are only hidden
   * @param {AbortSignal} stopped
   */
  async #persist(earlier, stopped) {
    if (document.hidden) {
      await pause(1000); // a tab that is closing is hidden first
      await this.#glance(stopped).catch(() => {});
    }
    earlier.abort();
    for (let tries = 0; !stopped.aborted; ) {
      const heard = () => (tries = 0);
      try {
        // A hidden tab keeps no connection open, since a browser allows only six to a host.
        if (document.hidden) await this.#rest().then(() => this.#glance(stopped));
        else if (this.#polling) await this.#poll(stopped);
        else await this.#stream(stopped, heard);
        heard();
      } catch (error) {
        if (stopped.aborted) return;
        const gone = codeOf(error) === "no_game";
        this.#listener.lost(gone);
        if (gone) return;
        this.#version = -1;
        await backOff(tries++);
      }
    }
  }

  /** @param {State} state */
  #take(state) {
    this.#version = state.version;
    this.#listener.state(state);
  }

  async #rest() {
    const due = Date.now() + pulse;
    await pause(pulse);
    this.#lateness = Math.max(0, Date.now() - due);
  }

  /** @param {AbortSignal} signal */
  async #glance(signal) {
    if (signal.aborted) return;
    const headers = { Prefer: `wait=0, linger=${Math.round((linger + this.#lateness) / 1000)}` };
    this.#take(await call(`${this.#path}?after=-1`, { token: this.#token(), headers, signal }));
  }

  /** @param {AbortSignal} signal */
  async #poll(signal) {
    const headers = { Prefer: `wait=${pulse / 1000}` };
    const options = { token: this.#token(), headers, wait: pulse, signal };
    this.#take(await call(`${this.#path}?after=${this.#version}`, options));
  }

  /**
   * Reads the stream until its lease ends, it proves to be held back, or it breaks, which is a failure.
   * @param {AbortSignal} stopped
   * @param {() => void} heard
   */
  async #stream(stopped, heard) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    stopped.addEventListener("abort", hangUp);
    let watchdog = setTimeout(hangUp, pulse);
    let delivered = false;
    try {
      const began = Date.now();
      const token = this.#token();
      const headers = { Prefer: `wait=${pulse / 1000}, lease=${token ? lease / 1000 : 0}` };
      const response = await open(`${this.#path}/events`, { token, headers, signal: connection.signal });
      for await (const data of events(response)) {
        connection.signal.throwIfAborted();
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, silence);
        if (data) this.#take(JSON.parse(data));
        delivered = true;
        heard();
      }
      if (Date.now() - began < lease / 2) throw unreachable();
    } catch (error) {
      if (!connection.signal.aborted || stopped.aborted) throw error;
      // It fell silent. If the server still answers, the fault is the stream's.
      this.#take(await call(this.#path, { token: this.#token(), signal: stopped }));
      this.#polling = !delivered;
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", hangUp);
      hangUp();
    }
  }
}

/**
 * Yields the data of each event, and "" for a heartbeat.
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
async function* events(response) {
  let data = "";
  for await (const line of linesOf(response)) {
    if (line.startsWith("data:")) data += `${line.slice("data:".length)}\n`;
    if (line !== "") continue;
    yield data;
    data = "";
  }
}
