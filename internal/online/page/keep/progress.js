// The pupil's progress, and each lesson or puzzle that is under way.

import { askToPersist, read, update } from "./database.js";
import { recall } from "./memory.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} text
 * @property {"move" | "choice" | "reader" | "moment"} wait
 * @property {import("../scene.js").Picture} [board]
 * @property {number[]} [answers]
 * @property {string} [onward]
 * @property {number} [pause]
 * @property {number} [meter]
 * @property {boolean} [cheer]
 * @property {boolean} [last]
 * @property {string} [share]
 * @property {{label: string, level: string, parts: import("../boot.js").Parts}} [challenge]
 * @property {{label: string, lesson?: string, done?: boolean, next?: boolean}[]} [choices]
 */

/**
 * A lesson, or a series of puzzles, as far as it has got.
 * @typedef {object} Run
 * @property {number} seed
 * @property {number} turn how many cards it has shown
 * @property {string} day on which it began
 * @property {Card[]} cards the one that is shown, and those that follow it without a question. None after the end
 * @property {{lesson?: string}} [place] the tutor's, from which to go on after those
 */

/**
 * @param {string | undefined} stored
 * @returns {string} the progress. Until the database has any, that is what an older release left
 */
function progressIn(stored) {
  return stored ?? recall("progress");
}

/** @returns {Promise<string>} */
export async function readProgress() {
  const [stored] = await read("notes", ["progress"]);
  return progressIn(stored);
}

/**
 * @param {string} key
 * @returns {Promise<Run | undefined>}
 */
export async function readRun(key) {
  const [run] = await read("notes", [key]);
  return run;
}

/**
 * Changes the progress, by way of the lobby. If another tab changes it meanwhile, the work is done again on top of
 * that, so no tab undoes another's.
 * @template {{progress: string, aside?: string}} T
 * @param {(progress: string) => Promise<T>} work
 * @param {string} [key] of a run to change in the same step
 * @param {(run: Run | undefined, answer: T) => Run | undefined} [changeRun] gives undefined to call the step off
 * @returns {Promise<T>}
 */
export async function changeProgress(work, key = "progress", changeRun) {
  for (;;) {
    const before = await readProgress();
    const answer = await work(before);
    let overtaken = false;
    await update("notes", ["progress", key], ([stored, run]) => {
      overtaken = progressIn(stored) !== before;
      const next = overtaken ? undefined : changeRun?.(run, answer);
      if (overtaken || (changeRun && !next)) return {};
      const aside = answer.aside && { [`progress-damaged:${Date.now()}`]: answer.aside };
      const progress = answer.progress !== before && { progress: answer.progress };
      return { ...(next && { [key]: next }), ...aside, ...progress };
    });
    if (answer.progress !== before) askToPersist();
    if (!overtaken) return answer;
  }
}

/** @param {string} key of a run to begin again */
export async function dropRun(key) {
  await update("notes", [key], () => ({ [key]: null }));
}
