// Requests to the server.

import { Refusal } from "./refusal.js";

/**
 * @typedef {object} Options
 * @property {object} [body] to post
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {number} [wait] the milliseconds that the server may take on purpose
 * @property {AbortSignal} [signal]
 */

/** The time for an answer, in milliseconds. With the silence before it, a loss is told within ten seconds. */
const answerTime = 4000;

/** @returns {Refusal} */
export function unreachable() {
  return new Refusal("the server cannot be reached", "", true);
}

/**
 * @param {Response} response that is no success
 * @returns {Promise<Refusal>}
 */
async function refusalIn(response) {
  const { status } = response;
  const answer = await response.json().catch(() => ({}));
  if (typeof answer?.code === "string") return new Refusal(String(answer.error), answer.code, answer.code === "busy");
  // It is a proxy's, which may have lost the server for a moment. Those from 520 on are Cloudflare's.
  const passing = [404, 502, 503, 504].includes(status) || (status >= 520 && status <= 530);
  return new Refusal(`the server answered ${status}`, "", passing);
}

/**
 * Posts a body, or with none gets. It rejects with a Refusal.
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<Response>}
 */
export async function open(path, { body, token, headers, signal }) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: {
      "Content-Type": "application/json",
      "X-Tictactoe-Page": "1",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: JSON.stringify(body),
    signal,
  }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw await refusalIn(response);
  return response;
}

/**
 * Is open, for a JSON answer. Once its signal has ended it rejects with that one's reason, even if it has an answer.
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function call(path, options = {}) {
  options.signal?.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, (options.wait ?? 0) + answerTime);
  options.signal?.addEventListener("abort", abort);
  try {
    const response = await open(path, { ...options, signal: request.signal });
    return await response.json().catch(() => Promise.reject(unreachable()));
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
    options.signal?.throwIfAborted();
  }
}
