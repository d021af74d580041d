// Looks back at a game: the list of its moves, the board after each, and the coach's notes.

import { insist } from "./api.js";
import { onBack } from "./back.js";
import { add, attempt, element, keepFocus, show, write } from "./dom.js";
import { drawGraph } from "./graph.js";
import { after } from "./scene.js";

/** @typedef {import("./scene.js").Picture} Picture */
/** @typedef {{changes: Picture, caption: string}} Frame */
/**
 * @typedef {{index: number, text: string, estimate: number, proven: boolean, costly: boolean, turning: boolean,
 *   pointers: string[], refutation: Frame[]}} Note
 */

export class Past {
  /** @type {{start: Picture, frames: Frame[]} | undefined} */
  #film;
  /** @type {Note[] | undefined} by move, once a review is asked for */
  #notes;
  /** @type {string[]} */
  #moves = [];
  /** @type {string | undefined} the label for trying again, if that is open */
  #retry;
  #game = "";
  #step = 0;
  /** How many moves of the step's refutation are on the board. */
  #aside = 0;
  /** The reader has chosen a step, so the turning point must not take it from them. */
  #moved = false;
  #loading = new AbortController();
  #opened = onBack(() => this.close());
  #path;
  #board;
  #closed;

  /**
   * @param {string} id
   * @param {import("./board.js").Board} board
   * @param {{closed: () => void, retry: (ply: number) => void}} listener
   */
  constructor(id, board, { closed, retry }) {
    this.#path = `/page/games/${id}`;
    this.#board = board;
    this.#closed = closed;
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      earlier: () => (this.#aside ? this.#show(this.#step, this.#aside - 1) : this.#go(this.#step - 1)),
      later: () => (this.#aside ? this.#show(this.#step, this.#aside + 1) : this.#go(this.#step + 1)),
      follow: () => this.#show(this.#step, this.#aside + 1),
      costly: () => this.#nextCostly(),
      retry: () => retry(this.#step),
      close: () => this.close(),
    };
    for (const [button, press] of Object.entries(buttons)) element(button).addEventListener("click", press);
    document.addEventListener("keydown", (event) => {
      const button = { ArrowLeft: "earlier", ArrowRight: "later", m: "costly", f: "follow", Escape: "close" }[event.key];
      if (button && this.isOpen && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) buttons[button]?.();
    });
  }

  get isOpen() {
    return !element("coach").hidden;
  }

  /**
   * Takes in a state. If its game is not the one that is being looked at, it goes back to the present.
   * @param {import("./scene.js").State} state
   * @param {string | undefined} retry
   */
  follow({ round, status, page }, retry) {
    const game = [round, status, page.moves].join();
    this.#retry = retry;
    if (game === this.#game) return;
    this.#loading.abort();
    [this.#game, this.#moves, this.#film, this.#notes, this.#loading] = [game, page.moves, undefined, undefined, new AbortController()];
    this.#setOpen(false);
    element("moves").replaceChildren();
    page.moves.forEach((label, i) => {
      const button = add(add(element("moves"), "li", {}), "button", { "aria-label": `Move ${i + 1}: ${label}`, "data-repeat": "" });
      button.textContent = label;
      button.addEventListener("click", () => this.#go(i));
    });
  }

  close() {
    keepFocus(() => this.#setOpen(false));
    element("moves").querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#closed();
  }

  /** Opens at the turning point, and shows each note as it is found. */
  async review() {
    const { signal } = this.#loading;
    const known = this.#notes;
    const notes = (this.#notes ??= []);
    this.#moved = false;
    await this.#open(notes.find((note) => note?.turning)?.index ?? 0);
    element("note").scrollIntoView({ block: "nearest" });
    for (let have = 0; !known && have < this.#moves.length && !signal.aborted; ) {
      /** @type {Note[]} */
      const found = await insist(`${this.#path}/notes`, { body: { have }, wait: 25_000, signal }).catch((error) => {
        if (signal.aborted) return [];
        this.#notes = undefined;
        throw error;
      });
      have += found.length;
      for (const note of found) notes[note.index] = note;
      const turn = found.find((note) => note.turning && !this.#moved);
      if (this.isOpen) this.#show(turn?.index ?? this.#step, this.#aside);
      if (turn) element("note").scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {boolean} open */
  #setOpen(open) {
    show({ coach: open });
    this.#opened(open);
  }

  /** @param {number} step */
  #go(step) {
    this.#moved = true;
    void attempt(() => this.#open(step));
  }

  /** @param {number} step */
  async #open(step) {
    const { signal } = this.#loading;
    const film = this.#film ?? (await insist(`${this.#path}/film`, { body: {}, signal }).catch((error) => (signal.aborted ? undefined : Promise.reject(error))));
    if (signal.aborted) return;
    this.#film = film;
    this.#setOpen(true);
    this.#show(step, 0);
  }

  #nextCostly() {
    const costly = this.#notes?.filter((note) => note.costly) ?? [];
    const next = costly.find((note) => note.index > this.#step) ?? costly[0];
    if (next) this.#go(next.index);
  }

  /**
   * @param {number} step
   * @param {number} aside
   */
  #show(step, aside) {
    if (!this.#film) return;
    const { start, frames } = this.#film;
    this.#step = Math.max(0, Math.min(step, frames.length - 1));
    const note = this.#notes?.[this.#step];
    const refutation = note?.refutation.slice(0, aside) ?? [];
    this.#aside = refutation.length;
    this.#board.draw(after(start, [...frames.slice(0, this.#step + 1), ...refutation]), refutation.length ? [] : note?.pointers);
    write("step", refutation.length ? `It could go on: ${refutation.length} of ${note?.refutation.length}` : `Move ${this.#step + 1} of ${frames.length}`);
    write("note", refutation.at(-1)?.caption ?? note?.text ?? (this.#notes ? "The coach is thinking…" : (frames[this.#step]?.caption ?? "")));
    write("retry", this.#retry ?? "");
    write("guide", "");
    show({ graph: this.#notes, costly: this.#notes, follow: this.#notes, retry: this.#retry });
    element("follow").setAttribute("aria-disabled", String(!note?.refutation.length));
    element("moves").querySelectorAll("button").forEach((button, i) => {
      if (i === this.#step) button.setAttribute("aria-current", "step");
      else button.removeAttribute("aria-current");
      button.classList.toggle("costly", Boolean(this.#notes?.[i]?.costly));
    });
    if (this.#notes) drawGraph(element("graph"), this.#notes, frames.length, this.#step, (i) => this.#go(i));
  }
}
