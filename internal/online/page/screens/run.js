// A lesson, or a series of puzzles, under way. The lobby's tutor deals the cards and remembers nothing: this browser
// keeps the place with the progress, so it goes on after a reload or a restart, and a step can be sent twice.

import { presets } from "../boot.js";
import { update } from "../keep/database.js";
import { gamesToLearnFrom } from "../keep/library.js";
import { changeProgress, dropRun, readRun } from "../keep/progress.js";
import { ask } from "../net/lobby.js";
import { calendar, today } from "../ui/dates.js";

/** @typedef {import("../keep/progress.js").Run} Run */
/** @typedef {{cell?: number, choice?: number}} Reply */
/** @typedef {{cards: Run["cards"], place: object, progress: string, aside?: string}} Deal */

/**
 * @param {string} activity
 * @param {string} id a lesson's name, "" for the list of them, or a game's title
 * @returns {string}
 */
export function keyOf(activity, id) {
  return `run:${activity}:${id}`;
}

/**
 * @param {Run | undefined} stored
 * @param {Run} seen
 * @returns {boolean} whether another tab has taken the run further
 */
function isOvertaken(stored, seen) {
  return stored !== undefined && (stored.seed !== seen.seed || stored.turn !== seen.turn);
}

export class Runner {
  /** @type {Run} */
  run = { seed: Math.floor(Math.random() * 2 ** 32), turn: 0, day: today(), cards: [] };
  #activity;
  #id;
  #key;
  #signal;

  /** @param {import("../ui/router.js").Visit} visit */
  constructor({ name, id, signal }) {
    this.#activity = name;
    this.#id = id;
    this.#key = keyOf(name, id);
    this.#signal = signal;
  }

  /** Goes on from where it was, or else begins. */
  async open() {
    const stored = await readRun(this.#key);
    if (stored && this.#goesOn(stored)) this.run = stored;
    else await this.restart();
  }

  async restart() {
    await dropRun(this.#key);
    this.run = { ...this.run, day: today(), cards: [], place: undefined };
    await this.advance({});
  }

  /**
   * @param {Run} run
   * @returns {boolean} whether a stored run is still the one that is wanted
   */
  #goesOn(run) {
    if (this.#activity === "learn") return this.#id !== "";
    if (run.cards.length === 0) return false;
    return run.day === today() || (this.#activity === "puzzle" && run.cards.at(-1)?.wait === "move");
  }

  /** @returns {string | undefined} once a lesson's last card is shown: the next lesson's name, or "" for the list */
  get nextLesson() {
    const { place, cards } = this.run;
    const next = place?.lesson ?? "";
    return this.#activity === "learn" && cards.length === 1 && next !== this.#id ? next : undefined;
  }

  /**
   * Goes on to the next card.
   * @param {Reply} reply
   * @returns {Promise<boolean>} false if another tab has come first, whose card is then the one to show
   */
  async advance(reply) {
    const seen = this.run;
    let ours = true;
    /** @type {(stored: Run | undefined, next: Partial<Run>) => Run | undefined} */
    const follow = (stored, next) => {
      ours = !isOvertaken(stored, seen);
      this.run = ours || !stored ? { ...seen, ...next, turn: seen.turn + 1 } : stored;
      return ours ? this.run : undefined;
    };
    if (seen.cards.length > 1) {
      await update("notes", [this.#key], ([stored]) => {
        const next = follow(stored, { cards: seen.cards.slice(1) });
        return next ? { [this.#key]: next } : {};
      });
    } else {
      /** @type {(progress: string) => Promise<Deal>} */
      const deal = async (progress) => ask("tutor", { ...(await this.#question(seen, reply)), progress }, this.#signal);
      await changeProgress(deal, this.#key, (stored, { cards, place }) => follow(stored, { cards, place }));
    }
    this.#signal.throwIfAborted();
    return ours;
  }

  /**
   * @param {Run} run
   * @param {Reply} reply
   * @returns {Promise<object>}
   */
  async #question({ place, seed, cards }, reply) {
    const betweenPuzzles = this.#activity === "puzzle" && cards[0]?.wait !== "move";
    return {
      ...reply,
      activity: this.#activity,
      lesson: this.#id,
      parts: presets.find(({ title }) => title === this.#id)?.parts,
      place,
      seed,
      ...calendar(),
      games: betweenPuzzles ? await gamesToLearnFrom() : [],
    };
  }
}
