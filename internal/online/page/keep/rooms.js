// This browser's seats in a server's rooms, and the copying of those rooms' games into its library.

import { askOnce } from "../net/lobby.js";
import { codeOf } from "../net/refusal.js";
import { addressOf } from "../ui/router.js";
import { changeEntries, playedIn } from "./library.js";
import { onRemembered, recall, recallObject, remember, rememberedKeys } from "./memory.js";

/** @typedef {import("../scene.js").Entry} Entry */
/** @typedef {{id: string, token: string, next?: number}} Seat next is the first round that the library may lack */

/**
 * @param {string} room
 * @returns {Seat | undefined}
 */
export function seatIn(room) {
  const seat = recallObject(`seat:${room}`);
  return seat.token ? seat : undefined;
}

/** @param {Seat} seat */
export function rememberSeat({ id, token, next }) {
  remember(`seat:${id}`, JSON.stringify({ id, token, next }));
  remember(`joining:${id}`, "");
}

/**
 * @param {Entry} entry
 * @returns {string | undefined} the address of the room or the table where it was played, while we have a seat there
 */
export function addressOfTable({ room, invitation }) {
  if (invitation) return addressOf("join", invitation);
  return room && seatIn(room) ? addressOf("room", room) : undefined;
}

/**
 * @param {string} room
 * @param {() => void} changed is called when another tab has taken a seat there, or noted something about it
 * @param {AbortSignal} signal
 */
export function onSeatChange(room, changed, signal) {
  onRemembered(`seat:${room}`, changed, signal);
}

/**
 * @param {string} room
 * @param {string} key from a link that gives a player their seat again
 */
export function joinWith(room, key) {
  remember(`joining:${room}`, key);
}

/**
 * @param {string} room
 * @returns {boolean} whether a seat has been asked for, and no answer heard
 */
export function isJoining(room) {
  return recall(`joining:${room}`) !== "";
}

/**
 * @param {string} room
 * @returns {string} the secret with which to ask for a seat, the same until one is remembered
 */
export function joiningKey(room) {
  if (!isJoining(room)) remember(`joining:${room}`, crypto.getRandomValues(new Uint32Array(5)).join("-"));
  return recall(`joining:${room}`);
}

/**
 * Keeps what a room says of its games, where that is later than what the library has. A game at one device goes on
 * without its room, so only the first word of that counts.
 * @param {Entry[]} entries
 */
export async function keepFromRoom(entries) {
  await changeEntries(entries.map(({ id }) => id), (kept, i) => {
    const entry = entries[i];
    const later = entry?.room && (entry.version ?? 0) > (kept?.version ?? 0);
    return !kept || later ? entry : undefined;
  });
}

/**
 * Notes that a room is no more. Its games stay, but for one that had not begun.
 * @param {string} room
 * @returns {Promise<Entry | undefined>} the last of them
 */
export async function closeRoom(room) {
  const last = await closeGames(room);
  remember(`seat:${room}`, "");
  remember(`joining:${room}`, "");
  return last;
}

/**
 * Notes that the games of a room or a table cannot go on.
 * @param {string} room
 * @returns {Promise<Entry | undefined>} the last that had begun
 */
export async function closeGames(room) {
  const entries = await playedIn(room);
  await changeEntries(entries.map(({ id }) => id), (kept) => {
    return kept?.cover.begun ? { ...kept, cover: { ...kept.cover, live: false } } : null;
  });
  return entries.find(({ cover }) => cover.begun);
}

/**
 * Fetches what has happened in a room while this browser was not looking. If it cannot, the next try will.
 * @param {string} room
 */
export async function catchUp(room) {
  const seat = seatIn(room);
  if (!seat) return;
  try {
    /** @type {{entries: Entry[], next: number}} */
    const { entries, next } = await askOnce("catch-up", seat);
    await keepFromRoom(entries);
    rememberSeat({ ...seat, next });
  } catch (error) {
    if (codeOf(error) === "no_game") await closeRoom(room);
  }
}

/** Catches up with every room in which this browser has a seat. */
export async function catchUpAll() {
  for (const key of rememberedKeys()) {
    if (key.startsWith("seat:")) await catchUp(key.slice("seat:".length));
  }
}
