// The browser's database. "games" holds the library's entries by their ids, and "notes" holds the progress, the
// lessons under way and the studies. What the browser will not keep lasts until a reload, and the player is told.

import { warn } from "../ui/problems.js";

/** @typedef {"games" | "notes"} Shelf */

/** @type {Record<Shelf, Map<string, any>>} what could not be written; null for what could not be deleted */
const unsaved = { games: new Map(), notes: new Map() };

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("tictactoe", 2);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion < 1) {
      const games = request.result.createObjectStore("games");
      games.createIndex("order", ["cover.rank", "cover.date"]);
      games.createIndex("room", "room");
      request.result.createObjectStore("notes");
    }
    request.transaction?.objectStore("games").createIndex("title", ["cover.title", "cover.date"]);
  };
  const database = await resultOf(request);
  database.onclose = () => (connection = undefined);
  database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Does some work in one transaction, whole or not at all. The work may wait for that one's requests, and for nothing
 * else.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>} once the transaction has ended well
 */
async function attempt(shelf, mode, work) {
  connection ??= connect();
  const transaction = (await connection).transaction(shelf, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore(shelf));
  working.catch(() => transaction.abort()).catch(() => {}); // or the writes before a throw would be kept
  const [result] = await Promise.all([working, ended]);
  return result;
}

/**
 * Attempts some work, and again on a new connection, since Safari drops that of a page that has been in the background.
 * @template T
 * @param {Shelf} shelf
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 * @returns {Promise<T>}
 */
async function transact(shelf, mode, work) {
  for (let last = false; ; last = true) {
    try {
      return await attempt(shelf, mode, work);
    } catch (error) {
      connection = undefined;
      if (!last) continue;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      warn(`Nothing is being saved: this browser’s storage is ${full ? "full" : "blocked"}.`);
      throw error;
    }
  }
}

/**
 * @param {Shelf} shelf
 * @param {string[]} keys
 * @param {any[]} stored
 * @returns {any[]} the values as they are for this tab
 */
function withUnsaved(shelf, keys, stored) {
  return keys.map((key, i) => (unsaved[shelf].has(key) ? (unsaved[shelf].get(key) ?? undefined) : stored[i]));
}

/**
 * @param {Shelf} shelf
 * @param {string[]} keys
 * @returns {Promise<any[]>} their values, with undefined where there is none
 */
export async function read(shelf, keys) {
  const reading = transact(shelf, "readonly", (store) => Promise.all(keys.map((key) => resultOf(store.get(key)))));
  return withUnsaved(shelf, keys, await reading.catch(() => []));
}

/**
 * Changes some values in one step, with no other tab in between.
 * @param {Shelf} shelf
 * @param {string[]} keys
 * @param {(values: any[]) => Record<string, any>} change gives what to write, with null for what to delete. It may be
 *   called several times.
 */
export async function update(shelf, keys, change) {
  try {
    const written = await transact(shelf, "readwrite", async (store) => {
      const stored = await Promise.all(keys.map((key) => resultOf(store.get(key))));
      const changes = Object.entries(change(withUnsaved(shelf, keys, stored)));
      for (const [key, value] of changes) {
        if (value === null) store.delete(key);
        else store.put(value, key);
      }
      return changes;
    });
    for (const [key] of written) unsaved[shelf].delete(key);
    if (written.length > 0 && unsaved.games.size + unsaved.notes.size === 0) warn("");
  } catch {
    for (const [key, value] of Object.entries(change(await read(shelf, keys)))) unsaved[shelf].set(key, value);
  }
}

/**
 * @param {string} prefix
 * @returns {Promise<any[]>} the notes whose keys begin with it
 */
export async function findNotes(prefix) {
  const range = () => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const stored = await transact("notes", "readonly", (store) => resultOf(store.getAllKeys(range()))).catch(() => []);
  const keys = new Set([...stored.map(String), ...unsaved.notes.keys()]);
  const notes = await read("notes", [...keys].filter((key) => key.startsWith(prefix)));
  return notes.filter(Boolean);
}

/** @typedef {import("../scene.js").Entry} Entry */

/**
 * Finds games by an index.
 * @param {"order" | "room" | "title"} index
 * @param {() => IDBKeyRange} range
 * @param {(entry: Entry) => boolean} inRange the same, for those that are not saved
 * @param {number} [most] to take from the end of the range
 * @returns {Promise<Entry[]>} in no order
 */
export async function findGames(index, range, inRange, most) {
  /** @type {Entry[]} */
  const stored = await transact("games", "readonly", async (store) => {
    if (most === undefined) return resultOf(store.index(index).getAll(range()));
    const found = [];
    const request = store.index(index).openCursor(range(), "prev");
    for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
      if (found.push(cursor.value) === most) break;
      cursor.continue();
    }
    return found;
  }).catch(() => []);
  const held = [...unsaved.games.values()].filter((entry) => entry && inRange(entry));
  return [...stored.filter(({ id }) => !unsaved.games.has(id)), ...held];
}

let asked = false;

/** Asks the browser, once, not to clear the storage when it runs short of space. Some put that to the player. */
export function askToPersist() {
  if (!asked) void navigator.storage?.persist?.().catch(() => {});
  asked = true;
}
