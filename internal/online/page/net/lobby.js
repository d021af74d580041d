// Asks the lobby the page's own questions: those of lobby/questions.go. It is the one module that knows whether
// the lobby is a server's or the site's own.

import { boot } from "../boot.js";
import { complain, sentenceOf } from "../ui/problems.js";
import { askEngine } from "./engine.js";
import { call } from "./http.js";
import { insist } from "./refusal.js";

/** @type {Record<string, number>} the milliseconds that some may take on purpose */
const waits = { reply: 5000, hint: 5000, tutor: 15_000, notes: 25_000, import: 5000, lines: 8000, picture: 25_000 };

/**
 * Asks once.
 * @template T
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export function askOnce(name, body, signal) {
  if (boot.site) return askEngine(name, body, signal);
  return call(`/page/${name}`, { body, signal, wait: waits[name] });
}

/**
 * Asks until there is an answer, or a refusal that will not pass. Meanwhile it says what the trouble is.
 * @template T
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function ask(name, body, signal) {
  /** @type {(refusal?: Error) => void} */
  const tell = (refusal) => complain(refusal ? `${sentenceOf(refusal)} Trying again.` : "");
  return insist(() => askOnce(name, body, signal), signal, tell);
}

/** @returns {{key: string, now: number}} what a question that may begin a game takes from this browser */
export function stamp() {
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => (byte % 32).toString(32));
  return { key: letters.join(""), now: Date.now() };
}

/**
 * What a player has done is seen through, even if they leave the screen at once.
 * @param {AbortSignal} signal
 * @returns {AbortSignal} one that ends a little after it
 */
export function lingering(signal) {
  const later = new AbortController();
  const end = () => setTimeout(() => later.abort(), 2000);
  if (signal.aborted) later.abort();
  else signal.addEventListener("abort", end);
  return later.signal;
}
