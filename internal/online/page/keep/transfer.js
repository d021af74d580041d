// Carries all games and progress out of this browser and into it, in the file that docs/formats.md describes.

import { sentences } from "../boot.js";
import { ask } from "../net/lobby.js";
import { codeOf } from "../net/refusal.js";
import { today } from "../ui/dates.js";
import { sentenceOf } from "../ui/problems.js";
import { download } from "../ui/send.js";
import { changeEntries, entriesOf, finished, listed, unfinished } from "./library.js";
import { changeProgress, readProgress } from "./progress.js";

/** @typedef {import("../scene.js").Entry} Entry */
/** @typedef {{arrivals: {entry: Entry, replaces: boolean}[], progress: string, faults: string[]}} Imported */
/** @typedef {{added: number, updated: number, known: number, faults: string[]}} Tally */

// The most bytes in an export, and the most characters of its games that go to the lobby at once.
const mostBytes = 64 << 20;
const batchSize = 60_000;

export async function exportAll() {
  const entries = (await listed(finished, unfinished)).filter(({ cover }) => cover.begun);
  const games = entries.map(({ id, record, mine }) => ({ id, record, mine }));
  const file = { tictactoe_export: 1, progress: await readProgress(), games };
  download(`tictactoe-${today()}.json`, JSON.stringify(file, null, 1));
}

/**
 * @param {File} file
 * @returns {Promise<any>} its JSON, or null, which the lobby refuses in its own words
 */
async function parse(file) {
  if (file.size > mostBytes) throw new Error(`an export has at most ${mostBytes >> 20} MiB`);
  try {
    return JSON.parse(await file.text());
  } catch {
    return null;
  }
}

/**
 * @param {unknown[]} games
 * @returns {Generator<any[]>}
 */
function* inBatches(games) {
  let [start, size] = [0, 0];
  for (const [i, game] of games.entries()) {
    size += JSON.stringify(game).length;
    if (size < batchSize && i < games.length - 1) continue;
    yield games.slice(start, i + 1);
    [start, size] = [i + 1, 0];
  }
}

/**
 * @param {{progress: string, games: any[]}} file
 * @param {Tally} tally
 * @param {AbortSignal} signal
 */
async function importBatch(file, tally, signal) {
  const before = await entriesOf(file.games.map((game) => String(game?.id)));
  const kept = Object.fromEntries(before.flatMap((entry) => (entry ? [[entry.id, entry.record]] : [])));
  /** @type {Imported} */
  const { arrivals, faults } = await ask("import", { file, kept }, signal);
  const ids = arrivals.map(({ entry }) => entry.id);
  const written = await changeEntries(ids, (had, i) => {
    const { entry, replaces } = /** @type {Imported["arrivals"][0]} */ (arrivals[i]);
    if (!had) return entry;
    const { room, invitation, mine } = had;
    return replaces && had.record === kept[had.id] ? { ...entry, room, invitation, mine } : undefined;
  });
  written.forEach((entry, i) => {
    if (!entry) tally.known++;
    else if (arrivals[i]?.replaces) tally.updated++;
    else tally.added++;
  });
  tally.faults.push(...faults);
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<{done: string, faults: string[]}>} what to tell the player
 */
export async function importAll(file, signal) {
  const whole = await parse(file);
  const games = Array.isArray(whole?.games) ? whole.games : [];
  const head = { tictactoe_export: whole?.tictactoe_export, progress: whole?.progress };
  /** @type {Imported} */
  const { faults } = await changeProgress((progress) => ask("import", { file: head, progress }, signal));
  const tally = { added: 0, updated: 0, known: 0, faults };
  for (const batch of inBatches(games)) {
    await importBatch({ ...head, progress: "", games: batch }, tally, signal).catch((error) => {
      if (!codeOf(error)) throw error;
      tally.faults.push(sentenceOf(error));
    });
  }
  const counts = [tally.added, tally.updated, tally.known];
  return { done: sentences.imported.replace(/%d/g, () => String(counts.shift())), faults: tally.faults };
}
