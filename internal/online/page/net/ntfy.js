// Requests to a topic on an ntfy server: https://docs.ntfy.sh/subscribe/api/.

import { linesOf } from "./lines.js";

// In milliseconds: the time for an answer, and the longest silence. ntfy gives a sign of life every 45 s.
const answerTime = 10_000;
const silence = 100_000;

export class RelayFailure extends Error {
  /** @param {number} status of its answer, or 0 for none */
  constructor(status) {
    super("the relay has failed");
    this.status = status;
  }
}

/** @returns {never} */
function unanswered() {
  throw new RelayFailure(0);
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function open(address, options) {
  /** @type {RequestInit} */
  const anonymous = { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store" };
  const response = await fetch(address, { ...anonymous, ...options }).catch(unanswered);
  if (!response.ok) throw new RelayFailure(response.status);
  return response;
}

/**
 * @param {string} line
 * @returns {string} the message in it, or ""
 */
function messageIn(line) {
  try {
    return String(JSON.parse(line).message ?? "");
  } catch {
    return "";
  }
}

/**
 * Publishes a message, and asks that it be passed on to no push service. It goes on even if the tab is closed.
 * @param {string} topic
 * @param {string} body
 */
export async function post(topic, body) {
  const options = { method: "POST", body, keepalive: true, signal: AbortSignal.timeout(answerTime) };
  const response = await open(`${topic}?firebase=no`, options);
  await response.text().catch(() => {}); // it has been taken
}

/**
 * @param {string} topic
 * @returns {Promise<string[]>} every message that the relay has
 */
export async function poll(topic) {
  const response = await open(`${topic}/json?poll=1&since=all`, { signal: AbortSignal.timeout(3 * answerTime) });
  const text = await response.text().catch(unanswered);
  return text.split("\n").map(messageIn);
}

/**
 * Yields "" once the relay is listening for us, and then each message until the stream breaks.
 * @param {string} topic
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<string>}
 */
export async function* subscribe(topic, signal) {
  const connection = new AbortController();
  const hangUp = () => connection.abort();
  signal.addEventListener("abort", hangUp);
  let watchdog = setTimeout(hangUp, answerTime);
  let opened = false;
  try {
    for await (const line of linesOf(await open(`${topic}/json`, { signal: connection.signal }))) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, silence);
      const message = messageIn(line);
      if (message || !opened) yield message;
      opened = true;
    }
  } catch (error) {
    if (error instanceof RelayFailure) throw error;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
  if (!opened) unanswered();
}
