// What this browser remembers: its player's choices and progress, and its seats. Where it keeps nothing, the
// game still works until a reload.

/** @typedef {import("./api.js").Ticket} Ticket */

/**
 * @param {string} key
 * @returns {string}
 */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it is kept
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} id
 * @returns {Ticket | null}
 */
export function recallSeat(id) {
  return JSON.parse(recall(`seat:${id}`) || "null");
}

/**
 * Keeps a seat, as the one used last.
 * @param {Ticket} ticket
 * @returns {boolean} whether it is kept
 */
export function rememberSeat({ id, token }) {
  forget(`joining:${id}`);
  return remember(`seat:${id}`, JSON.stringify({ id, token, used: Date.now() }));
}

/** @param {string} id of a game that is gone */
export function forgetSeat(id) {
  forget(`seat:${id}`);
  forget(`joining:${id}`);
}

/** How many seats a list has, and the days after which one that was not used is dropped. */
const [listed, lifetime] = [12, 30];

/** @returns {Ticket[]} the seats used last, the latest first */
export function recallSeats() {
  try {
    /** @type {(Ticket & {used?: number})[]} */
    const seats = Object.keys(localStorage).flatMap((key) => (key.startsWith("seat:") ? [JSON.parse(recall(key))] : []));
    for (const { id, used = Infinity } of seats) if (Date.now() - used > lifetime * 86_400_000) forgetSeat(id);
    return seats.sort((a, b) => (b.used ?? 0) - (a.used ?? 0)).slice(0, listed);
  } catch {
    return [];
  }
}

let freshKey = "";

/**
 * @param {string} id
 * @returns {string} the secret with which to ask for a seat, the same until one is kept
 */
export function joiningKey(id) {
  freshKey ||= recall(`joining:${id}`) || crypto.getRandomValues(new Uint32Array(5)).join("-");
  remember(`joining:${id}`, freshKey);
  return freshKey;
}

/** @param {string} key */
function forget(key) {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then it was never kept.
  }
}
