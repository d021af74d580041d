// Small things that this browser remembers, such as its player's choices. Where it keeps nothing, they last until
// a reload.

import { boot } from "../boot.js";

/** A site may share its origin, and so this storage, with others. */
const prefix = boot.site ? "tictactoe:" : "";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string}
 */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @returns {any} the object that is remembered as JSON, or an empty one
 */
export function recallObject(key) {
  try {
    return { ...JSON.parse(recall(key)) };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {string} value or "" to forget it
 */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(prefix + key, value);
    else localStorage.removeItem(prefix + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * @param {string} key
 * @param {() => void} changed is called when another tab remembers something under it
 * @param {AbortSignal} signal
 */
export function onRemembered(key, changed, signal) {
  addEventListener("storage", (event) => event.key === prefix + key && changed(), { signal });
}

/** @returns {string[]} the keys of all that outlasts a reload */
export function rememberedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}
