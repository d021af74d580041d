// Steps through a finished game with the coach's notes.

import { call } from "./api.js";
import { element, show, write } from "./dom.js";

/** @typedef {{mark: string, cell: string, mistake: boolean, better: string[], note: string}} Note */

export class Review {
  /** @type {Note[]} */
  #notes = [];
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
    this.#notes = [];
    show({ coach: true });
    write("step", "");
    write("note", "The coach is thinking…");
    /** @type {{notes: Note[]}} */
    const { notes } = await call(`/${id}/review`).catch((error) => {
      this.close();
      throw error;
    });
    if (opening !== this.#opening) return;
    this.#notes = notes;
    this.#go(notes.findIndex((note) => note.mistake));
    element("coach").scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#opening++;
    show({ coach: false });
  }

  /** @param {number} step */
  #go(step) {
    this.#step = Math.max(0, Math.min(step, this.#notes.length - 1));
    const note = this.#notes[this.#step];
    if (!note) return;
    const marks = new Map(this.#notes.slice(0, this.#step + 1).map(({ cell, mark }) => [cell, mark]));
    this.#board.draw({ marks, last: note.cell, line: [], playable: [], better: note.better });
    const move = `${note.mark.toUpperCase()} ${this.#board.label(note.cell)}`;
    write("step", `Move ${this.#step + 1} of ${this.#notes.length}`);
    write("note", `${move}: ${note.mistake ? "Mistake. " : ""}${note.note || "Nothing is proven about this move."}`);
  }
}
