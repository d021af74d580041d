// The games that this browser has played. An entry is the lobby's to write; the page reads only its cover.

import { askToPersist, findGames, read, update } from "./database.js";

/** @typedef {import("../scene.js").Entry} Entry */

// The ranks of covers.
export const unlisted = 0;
export const finished = 1;
export const unfinished = 2;

// Tells the other tabs, and this one's screen, that the library has changed.
const speaker = new BroadcastChannel("tictactoe-games");
const hearer = new BroadcastChannel("tictactoe-games");

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onLibraryChange(listener, signal) {
  hearer.addEventListener("message", listener, { signal });
}

/**
 * @param {string[]} ids
 * @returns {Promise<(Entry | undefined)[]>}
 */
export function entriesOf(ids) {
  return read("games", ids);
}

/**
 * Changes some entries in one step.
 * @param {string[]} ids
 * @param {(kept: Entry | undefined, index: number) => Entry | null | undefined} change gives null to delete one, and
 *   undefined to leave it
 * @returns {Promise<(Entry | undefined)[]>} for each that has been written, what it is now
 */
export async function changeEntries(ids, change) {
  /** @type {(Entry | null | undefined)[]} */
  let changed = [];
  await update("games", ids, (kept) => {
    changed = kept.map(change);
    return Object.fromEntries(ids.flatMap((id, i) => (changed[i] === undefined ? [] : [[id, changed[i]]])));
  });
  if (changed.some((entry) => entry !== undefined)) speaker.postMessage("");
  if (changed.some((entry) => entry?.cover.rank === finished)) askToPersist();
  return changed.map((entry) => entry ?? undefined);
}

/**
 * Keeps an entry, unless another tab has changed that game since it was seen.
 * @param {Entry} entry
 * @param {Entry} [seen]
 * @returns {Promise<boolean>} whether it is kept
 */
export async function keep(entry, seen) {
  const [written] = await changeEntries([entry.id], (kept) => {
    return kept === undefined || kept.record === seen?.record ? entry : undefined;
  });
  return written !== undefined;
}

/** @param {string[]} ids */
export async function discard(ids) {
  await changeEntries(ids, () => null);
}

/**
 * @param {number} lowest rank
 * @param {number} highest
 * @param {number} [most]
 * @returns {Promise<Entry[]>} the highest rank first, and within a rank the latest
 */
export async function listed(lowest, highest, most) {
  const range = () => IDBKeyRange.bound([lowest], [highest + 1]);
  const entries = await findGames("order", range, ({ cover }) => cover.rank >= lowest && cover.rank <= highest, most);
  return entries.sort((a, b) => b.cover.rank - a.cover.rank || b.cover.date - a.cover.date).slice(0, most);
}

/**
 * @param {string} room
 * @returns {Promise<Entry[]>} the games that were played in it, the latest first
 */
export async function playedIn(room) {
  const entries = await findGames("room", () => IDBKeyRange.only(room), (entry) => entry.room === room);
  return entries.sort((a, b) => b.cover.date - a.cover.date);
}

// How many games of one kind are looked at for a rating, and how many characters of their outcomes can be sent.
const mostRated = 400;
const mostOutcomeCharacters = 100_000;

/**
 * @param {string} title of a game
 * @returns {Promise<string[]>} the outcomes from which its ratings are worked out, the latest first
 */
export async function outcomesOf(title) {
  const range = () => IDBKeyRange.bound([title], [title, Infinity]);
  const entries = await findGames("title", range, ({ cover }) => cover.title === title, mostRated);
  let size = 0;
  return entries
    .sort((a, b) => b.cover.date - a.cover.date)
    .flatMap(({ cover }) => cover.outcome ?? [])
    .filter((outcome) => (size += outcome.length) < mostOutcomeCharacters);
}

/** @returns {Promise<string[]>} the title of each game that has been played to a result, the latest first */
export async function titlesPlayed() {
  const covers = (await listed(finished, finished)).map(({ cover }) => cover);
  return [...new Set(covers.filter(({ outcome }) => outcome).map(({ title }) => title))];
}

// How many of the latest games are searched for mistakes, and how many characters of them can be sent.
const lookBack = 50;
const mostCharacters = 150_000;

/** @returns {Promise<{record: string, mine?: number[]}[]>} the games in which to look for mistakes, the latest first */
export async function gamesToLearnFrom() {
  const ranks = await Promise.all([finished, unfinished].map((rank) => listed(rank, rank, lookBack)));
  const latest = ranks.flat().sort((a, b) => b.cover.date - a.cover.date);
  let size = 0;
  return latest
    .filter(({ cover }) => !cover.live)
    .slice(0, lookBack)
    .filter(({ record }) => (size += record.length) < mostCharacters)
    .map(({ record, mine }) => ({ record, mine }));
}

/** Deletes the games that were opened long ago, and never begun. */
export async function sweep() {
  const week = 7 * 86_400_000;
  const empty = await listed(unlisted, unlisted);
  const old = empty.filter(({ cover }) => Date.now() - cover.date > week);
  await changeEntries(old.map(({ id }) => id), (kept) => (kept?.cover.rank === unlisted ? null : undefined));
}
