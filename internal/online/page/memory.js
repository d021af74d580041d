// What this browser remembers: its player's name, and its seats. Where it keeps nothing, the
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
 * @param {Ticket} ticket
 * @returns {boolean} whether it is kept
 */
export function rememberSeat(ticket) {
  return remember(`seat:${ticket.id}`, JSON.stringify(ticket));
}
