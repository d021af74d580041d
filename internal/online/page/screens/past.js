// Looks back at a game: the list of its moves, the board after each, and the coach's notes. It is open while the
// address has the detail "past".

import { drawGraph } from "../board/graph.js";
import { sentences } from "../boot.js";
import { ask } from "../net/lobby.js";
import { after } from "../scene.js";
import { add, element, isShortcut, keepFocus, show, write, writeLead } from "../ui/dom.js";
import { attempt, onClick } from "../ui/problems.js";
import { setDetail } from "../ui/router.js";

/** @typedef {import("../scene.js").Picture} Picture */
/** @typedef {{changes: Picture, caption: string}} Frame */
/**
 * @typedef {{index: number, text: string, estimate: number, proven: boolean, costly: boolean, turning: boolean,
 *   pointers: string[], refutation: Frame[], detail?: string}} Note
 */

/** @type {Record<string, string>} the button that each key presses */
const keys = { ArrowLeft: "earlier", ArrowRight: "later", m: "costly", f: "follow", Escape: "close" };

export class Past {
  /** @type {import("../scene.js").Scene | undefined} */
  #scene;
  /** @type {{start: Picture, frames: Frame[]} | undefined} */
  #film;
  /** @type {Note[] | undefined} by move, where the game may be reviewed */
  #notes;
  /** @type {number | undefined} the move that the reader has chosen. Until then it is the turning point. */
  #chosen;
  /** How many moves of the step's refutation are on the board. */
  #aside = 0;
  #loading = new AbortController();
  #visit;
  #board;
  #toggled;

  /**
   * @param {import("../ui/router.js").Visit} visit
   * @param {AbortSignal} signal
   * @param {import("../board/board.js").Board} board
   * @param {{toggled: () => void, retry: (moves: number) => Promise<void>}} listener
   */
  constructor(visit, signal, board, { toggled, retry }) {
    this.#visit = visit;
    this.#board = board;
    this.#toggled = toggled;
    visit.onDetail = () => signal.aborted || this.#align();
    signal.addEventListener("abort", () => this.#loading.abort());
    document.addEventListener("visibilitychange", () => this.#load(), { signal });
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      earlier: () => (this.#aside ? this.#go(this.#step, this.#aside - 1) : this.#go(this.#step - 1)),
      later: () => (this.#aside ? this.#go(this.#step, this.#aside + 1) : this.#go(this.#step + 1)),
      follow: () => this.#go(this.#step, this.#aside + 1),
      costly: () => this.#nextCostly(),
      retry: () => retry(this.#step),
      close: () => setDetail(""),
    };
    onClick(buttons);
    /** @type {(event: KeyboardEvent) => unknown} */
    const press = (event) => this.isOpen && isShortcut(event) && buttons[keys[event.key] ?? ""]?.();
    document.addEventListener("keydown", press, { signal });
  }

  get isOpen() {
    return this.#visit.detail === "past" && Boolean(this.#scene?.moves.length);
  }

  /** @returns {number} the index of the move that is shown */
  get #step() {
    const last = (this.#scene?.moves.length ?? 1) - 1;
    const wanted = this.#chosen ?? (this.#notes ? (this.#notes.find((note) => note?.turning)?.index ?? 0) : last);
    return Math.max(0, Math.min(wanted, last));
  }

  /**
   * Takes in a scene. If its game is not the one that is being looked at, it goes back to the present.
   * @param {import("../scene.js").Scene} scene
   * @param {string | undefined} retry the label for trying again, if that is open
   * @param {boolean} reviewable
   */
  follow(scene, retry, reviewable) {
    const was = this.#scene;
    this.#scene = scene;
    write("retry", retry ?? "");
    show({ retry });
    const same = String(was?.moves) === String(scene.moves) && reviewable === Boolean(this.#notes);
    if (was && same && was.entry.id === scene.entry.id) return;
    this.#film = undefined;
    this.#notes = reviewable ? [] : undefined;
    this.#listMoves(scene.moves);
    if (was) setDetail("");
    this.#align();
  }

  /** @param {string[]} moves */
  #listMoves(moves) {
    element("moves").replaceChildren();
    moves.forEach((label, i) => {
      const attributes = { "aria-label": `Move ${i + 1}: ${label}`, "data-repeat": "" };
      add(add(element("moves"), "li"), "button", attributes, label).addEventListener("click", () => this.#go(i));
    });
  }

  /** Opens or closes, as the address says. */
  #align() {
    keepFocus(() => show({ coach: this.isOpen, actions: !this.isOpen }));
    element("table").classList.toggle("looking-back", this.isOpen);
    this.#load();
    this.#draw();
    if (!this.isOpen) {
      this.#chosen = undefined;
      this.#aside = 0;
      element("moves").querySelector("[aria-current]")?.removeAttribute("aria-current");
    }
    this.#toggled();
  }

  /** Fetches what is still missing, for as long as somebody looks. */
  #load() {
    this.#loading.abort();
    if (!this.isOpen || document.hidden) return;
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const [game, notes, whole] = [this.#scene?.entry, this.#notes, this.#scene?.moves.length ?? 0];
    void attempt(async () => {
      this.#film ??= await ask("film", { game }, signal);
      this.#draw();
      for (let have = 0; notes && notes.filter(Boolean).length < whole; ) {
        /** @type {Note[]} */
        const found = await ask("notes", { game, have }, signal);
        for (const note of found) notes[note.index] = note;
        // A lobby that has begun the review again may have found its notes in another order.
        have = (have + found.length) % whole;
        this.#draw();
      }
    });
  }

  /**
   * @param {number} step
   * @param {number} [aside]
   */
  #go(step, aside = 0) {
    this.#chosen = step;
    this.#aside = Math.min(aside, this.#notes?.[this.#step]?.refutation.length ?? 0);
    setDetail("past");
    this.#draw();
  }

  #nextCostly() {
    const costly = this.#notes?.filter((note) => note.costly) ?? [];
    const next = costly.find((note) => note.index > this.#step) ?? costly[0];
    if (next) this.#go(next.index);
  }

  #draw() {
    if (!this.#film || !this.isOpen) return;
    const { start, frames } = this.#film;
    const [step, notes] = [this.#step, this.#notes];
    const note = notes?.[step];
    const refutation = note?.refutation.slice(0, this.#aside) ?? [];
    const aside = refutation.at(-1);
    show({ graph: notes, costly: notes, follow: notes });
    this.#board.draw(after(start, [...frames.slice(0, step + 1), ...refutation]), aside ? [] : note?.pointers);
    const goesOn = `It could go on: ${refutation.length} of ${note?.refutation.length}`;
    write("step", aside ? goesOn : `Move ${step + 1} of ${frames.length}`);
    if (note && !aside) writeLead("note", note.text, note.detail);
    else write("note", aside?.caption ?? (notes ? sentences.reviewing : (frames[step]?.caption ?? "")));
    write("guide", "");
    const useless = element("follow").classList.toggle("useless", !note?.refutation.length);
    element("follow").setAttribute("aria-disabled", String(useless));
    this.#markMoves(step);
    if (notes) drawGraph(element("graph"), notes, frames.length, step, (i) => this.#go(i));
  }

  /** @param {number} step */
  #markMoves(step) {
    element("moves").querySelectorAll("button").forEach((button, i) => {
      button.classList.toggle("costly", Boolean(this.#notes?.[i]?.costly));
      if (i !== step) return button.removeAttribute("aria-current");
      if (!button.hasAttribute("aria-current")) button.scrollIntoView({ block: "nearest", inline: "nearest" });
      button.setAttribute("aria-current", "step");
    });
  }
}
