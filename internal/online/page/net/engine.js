// The site's own lobby, which runs in a Web Worker. It remembers nothing that matters, so whenever it fails it is
// simply started again.

import { boot } from "../boot.js";
import { showLoading } from "../ui/loading.js";
import { Refusal } from "./refusal.js";

// While a question waits, the worker is pinged at this many milliseconds. After so many in silence it is dead.
const pulse = 1000;
const mostMissed = 8;

/**
 * @typedef {{id?: number, answer?: string, error?: string, code?: string, loaded?: number, ready?: true,
 *   ended?: true}} Message
 */

class Engine {
  #worker = new Worker(`${boot.assets}worker.js`);
  /** @type {Map<number, {question: object, resolve: (answer: any) => void, reject: (error: unknown) => void}>} */
  #waiting = new Map();
  #lastID = 0;
  #ready = false;
  #part = 0;
  #missed = 0;
  /** @type {number | undefined} */
  #watchdog;
  #onReady;
  #onEnd;

  /** @param {{ready: () => void, ended: () => void}} listener */
  constructor({ ready, ended }) {
    this.#onReady = ready;
    this.#onEnd = ended;
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = () => this.#end();
  }

  /**
   * @param {string} name
   * @param {object} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<any>}
   */
  async ask(name, body, signal) {
    const id = ++this.#lastID;
    const question = { id, name, body: JSON.stringify(body) };
    const answer = new Promise((resolve, reject) => this.#waiting.set(id, { question, resolve, reject }));
    const cancel = () => {
      if (this.#ready) this.#worker.postMessage({ cancel: id });
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    if (this.#ready) this.#worker.postMessage(question);
    this.#watch();
    try {
      return await answer;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#waiting.delete(id);
      this.#watch();
    }
  }

  /** Stops what it does unasked. */
  rest() {
    if (this.#ready) this.#worker.postMessage({ rest: true });
  }

  /** @param {Message} message */
  #hear({ id = 0, answer, error = "", code = "", loaded, ready, ended }) {
    this.#missed = 0;
    if (ended) return this.#end();
    if (loaded) this.#part = loaded / (boot.site?.engine_size ?? 1);
    if (ready) {
      this.#ready = true;
      for (const { question } of this.#waiting.values()) this.#worker.postMessage(question);
      this.#onReady();
    }
    if (answer !== undefined) this.#waiting.get(id)?.resolve(JSON.parse(answer));
    if (code) this.#waiting.get(id)?.reject(new Refusal(error, code, code === "busy"));
    this.#watch();
  }

  /** Shows how far it has loaded and, only while a question waits, listens for signs of life. */
  #watch() {
    const wanted = this.#waiting.size > 0;
    showLoading(this.#ready ? undefined : this.#part, wanted);
    if (wanted && this.#ready) {
      this.#watchdog ??= setInterval(() => this.#ping(), pulse);
    } else {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
    }
  }

  #ping() {
    this.#missed++;
    if (this.#missed > mostMissed) this.#end();
    else this.#worker.postMessage({ ping: true });
  }

  #end() {
    const reason = this.#ready ? "the computer has stopped" : "the game could not be loaded: check the connection";
    this.#worker.terminate();
    this.#ready = true; // nothing is loading any more
    this.#onEnd();
    for (const { reject } of this.#waiting.values()) reject(new Refusal(reason, "", true));
    this.#waiting.clear();
    this.#watch();
  }
}

/** @type {Engine | undefined} */
let engine;

/** Tells "ready" each time that a worker has started. */
export const engineEvents = new EventTarget();

/** @returns {Engine} the one that is running, or else a new one */
export function startEngine() {
  engine ??= new Engine({
    ready: () => engineEvents.dispatchEvent(new Event("ready")),
    ended: () => (engine = undefined),
  });
  return engine;
}

/**
 * Once its signal has ended it rejects with that one's reason, even if it has an answer.
 * @template T
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function askEngine(name, body, signal) {
  signal?.throwIfAborted();
  try {
    return await startEngine().ask(name, body, signal);
  } finally {
    signal?.throwIfAborted();
  }
}

document.addEventListener("visibilitychange", () => document.hidden && engine?.rest());
