// Why a question was not answered.

export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {string} code the lobby's, or "" where it has not been heard
   * @param {boolean} passing whether trying again may mend it
   */
  constructor(reason, code, passing) {
    super(reason);
    this.code = code;
    this.passing = passing;
  }
}

/**
 * @param {unknown} error
 * @returns {string} its code, or ""
 */
export function codeOf(error) {
  return error instanceof Refusal ? error.code : "";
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

/**
 * Tries again and again, for as long as the failure may pass. Every question is safe to send twice.
 * @template T
 * @param {() => Promise<T>} send
 * @param {AbortSignal | undefined} signal
 * @param {(refusal?: Refusal) => void} [trouble] is told of each failure, and once more when they have ended
 * @returns {Promise<T>}
 */
export async function insist(send, signal, trouble) {
  let tries = 0;
  try {
    for (; ; tries++) {
      try {
        return await send();
      } catch (error) {
        if (!(error instanceof Refusal && error.passing)) throw error;
        trouble?.(error);
      }
      await backOff(tries);
      signal?.throwIfAborted();
    }
  } finally {
    if (tries > 0 && !signal?.aborted) trouble?.();
  }
}
