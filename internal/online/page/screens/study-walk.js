// A place in a study, and the way from it to the next. The lobby carries out each command; what changes the study is
// kept before it is shown. Commands that come while the lobby works go together in the next question.

import { recallObject, remember } from "../keep/memory.js";
import { keepStudy, readStudy } from "../keep/studies.js";
import { ask } from "../net/lobby.js";
import { codeOf } from "../net/refusal.js";

/** @typedef {{verb: string, n?: number, cells?: number[]}} Command */
/**
 * @typedef {{cell: number, label: string}} Sibling
 * @typedef {{at: number, ply: number, label: string, in_game?: boolean, others?: Sibling[]}} Move
 * @typedef {{title: string, board: import("../scene.js").Picture, where: string, caption: string, comment?: string,
 *   tried?: string, moves: Move[], at: number, last: number, in_game: boolean, over?: boolean}} View
 * @typedef {{shared?: number, rest?: number[], at?: number}} Place
 * @typedef {{view: View, place: Place, position: object, text?: string, key?: string, refusal?: string}} Step
 */

/** The place is remembered for one study, so that a reload or Back finds it again. */
const lastPlace = "study-place";

export class Walk {
  /** @type {Step | undefined} */
  step;
  /** @type {Place | undefined} */
  place;
  /** @type {Command[]} */
  #waiting = [];
  #busy = false;
  study;
  #live;
  #signal;
  #arrived;

  /**
   * @param {import("../keep/studies.js").Study} study
   * @param {boolean} live whether two people are still playing its game apart
   * @param {AbortSignal} signal
   * @param {(step: Step) => void} arrived
   */
  constructor(study, live, signal, arrived) {
    this.study = study;
    this.#live = live;
    this.#signal = signal;
    this.#arrived = arrived;
    const last = recallObject(lastPlace);
    if (last.id === study.id) this.place = last.place;
  }

  static forgetPlace() {
    remember(lastPlace, "");
  }

  /** @param {Command[]} commands */
  async do(...commands) {
    this.#waiting.push(...commands);
    if (this.#busy) return;
    this.#busy = true;
    try {
      if (!this.step) this.study = (await readStudy(this.study.id)) ?? this.study;
      do {
        this.step = await this.#take(this.#waiting.splice(0));
        this.place = this.step.place;
        this.#signal.throwIfAborted();
        this.#arrived(this.step);
      } while (this.#waiting.length > 0);
      remember(lastPlace, JSON.stringify({ id: this.study.id, place: this.place }));
    } finally {
      this.#waiting = [];
      this.#busy = false;
    }
  }

  /**
   * @param {Command[]} commands
   * @returns {Promise<Step>}
   */
  async #take(commands) {
    const seen = this.study.text;
    const step = await this.#ask({ commands, place: this.place, live: this.#live });
    if (!step.text) return step;
    this.study = await keepStudy({ ...this.study, text: step.text }, seen);
    if (this.study.text === step.text) return step;
    // Another tab has changed it, so the same is done on top of that.
    if (this.step) this.step.key = "";
    return this.#take(commands);
  }

  /**
   * @param {object} question
   * @returns {Promise<Step>}
   */
  async #ask(question) {
    const known = this.step?.key;
    try {
      if (known) return await ask("study", { ...question, known }, this.#signal);
    } catch (error) {
      if (codeOf(error) !== "stale") throw error;
    }
    return ask("study", { ...question, text: this.study.text }, this.#signal);
  }
}
