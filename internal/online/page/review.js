// Steps through a finished game with the coach's notes.

import { call } from "./api.js";
import { element, show, write } from "./dom.js";

/**
 * @typedef {object} Notes
 * @property {{mistake: boolean, better: string[]}[]} notes
 * @property {{start: import("./api.js").Board, steps: {changes: import("./api.js").Board, caption: string}[]}} page
 */

export class Review {
  /** @type {Notes | undefined} */
  #review;
  #step = 0;
  #opening = 0;
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    element("earlier").addEventListener("click", () => this.#go(this.#step - 1));
    element("later").addEventListener("click", () => this.#go(this.#step + 1));
  }

  get isOpen() {
    return !element("coach").hidden;
  }

  /**
   * Opens at the first mistake.
   * @param {string} id
   */
  async open(id) {
    const opening = ++this.#opening;
    this.#review = undefined;
    show({ coach: true });
    write("step", "");
    write("note", "The coach is thinking…");
    /** @type {Notes} */
    const review = await call(`/${id}/review`).catch((error) => {
      this.close();
      throw error;
    });
    if (opening !== this.#opening) return;
    this.#review = review;
    this.#go(review.notes.findIndex((note) => note.mistake));
    element("coach").scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#opening++;
    show({ coach: false });
  }

  /** @param {number} step */
  #go(step) {
    if (!this.#review) return;
    const { notes, page } = this.#review;
    this.#step = Math.max(0, Math.min(step, notes.length - 1));
    const boards = [page.start, ...page.steps.slice(0, this.#step + 1).map(({ changes }) => changes)];
    const cells = new Map(boards.flatMap((board) => board.cells).map((cell) => [cell.name, cell]));
    this.#board.draw({ ...page.start, ...boards.at(-1), cells: [...cells.values()] }, notes[this.#step]?.better);
    write("step", `Move ${this.#step + 1} of ${notes.length}`);
    write("note", page.steps[this.#step]?.caption ?? "");
  }
}
