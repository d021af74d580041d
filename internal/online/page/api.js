// Requests to the server.

/** @typedef {{id: string, token: string}} Ticket */
/** @typedef {{body?: object, token?: string, headers?: Record<string, string>, wait?: number, signal?: AbortSignal}} Options */

/** The time for an answer, in milliseconds. With the silence before it, a loss is told within ten seconds. */
const answerTime = 4000;

/** Why a request failed. With no answer at all, its status is 0. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} reason
   * @param {string} [code] which only our own server gives
   */
  constructor(status, reason, code = "") {
    super(reason);
    this.status = status;
    this.code = code;
    /** The server itself says that the game is not there. A proxy's 404 does not. */
    this.gone = code === "no_game";
    /** Trying again may mend it. */
    this.passing = [0, 502, 503, 504].includes(status) || (status === 404 && !this.gone) || (status >= 520 && status <= 530);
  }
}

/**
 * @param {unknown} error
 * @returns {Refusal}
 */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  return new Refusal(0, "the server cannot be reached: try again in a moment");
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
    headers: { "Content-Type": "application/json", "X-Tictactoe-Page": "1", ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: JSON.stringify(body),
    signal,
  }).catch((error) => Promise.reject(refusalOf(error)));
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(response.status, typeof answer?.error === "string" ? answer.error : `the server answered ${response.status}`, answer?.code);
}

/**
 * Is open, for a JSON answer. wait is the milliseconds that the server may take on purpose.
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function call(path, options = {}) {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, (options.wait ?? 0) + answerTime);
  options.signal?.addEventListener("abort", abort);
  try {
    return await (await open(path, { ...options, signal: request.signal })).json();
  } catch (error) {
    throw refusalOf(error);
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", abort);
  }
}

/**
 * Is call, again and again for as long as the failure may pass. Only for what is safe to send twice.
 * @template T
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<T>}
 */
export async function insist(path, options = {}) {
  for (let tries = 0; ; tries++) {
    try {
      return await call(path, options);
    } catch (error) {
      if (!refusalOf(error).passing || options.signal?.aborted) throw error;
      await backOff(tries);
    }
  }
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Spaces out tries, so that a restarted server is not met by all at once.
 * @param {number} tries
 */
export function backOff(tries) {
  return pause(Math.min(200 * 2 ** tries, 2000) * (0.5 + Math.random()));
}
