// The study board: a game with the coach's notes, the variations that are tried in it, and the engine's best lines.

import { drawGraph } from "../board/graph.js";
import { sentences } from "../boot.js";
import { ask } from "../net/lobby.js";
import { pause } from "../net/refusal.js";
import { element, isShortcut, keepFocus, show, write, writeLead } from "../ui/dom.js";
import { attempt } from "../ui/problems.js";
import { drawLines, drawMoves } from "./study-lists.js";
import { confirmDelete, offerPlayOn, offerTools } from "./study-tools.js";
import { Walk } from "./study-walk.js";

/** @typedef {import("./study-walk.js").Command} Command */
/** @typedef {import("./study-lists.js").Line} Line */
/**
 * @typedef {{index: number, text: string, detail?: string, estimate: number, proven: boolean, costly: boolean,
 *   turning: boolean, pointers?: number[]}} Note
 */

/**
 * @typedef {object} Setting
 * @property {boolean} [live] two people are still playing the game apart, so it can only be stepped through
 * @property {boolean} [reviewed] the coach is to write notes
 * @property {import("./study-walk.js").Place} [place] to open at, unless one is remembered
 * @property {number} [at] the move of the game to open at
 * @property {{label: string, entry: import("../scene.js").Entry}} [retry] how a move can be tried again
 */

/** Commands within this many milliseconds are a run. The engine looks at the board only once that has ended. */
const linger = 100;

/** @type {Record<string, Command>} */
const keys = {
  ArrowLeft: { verb: "back" },
  ArrowRight: { verb: "next" },
  ArrowUp: { verb: "other", n: -1 },
  ArrowDown: { verb: "other", n: 1 },
  Home: { verb: "start" },
  End: { verb: "end" },
  g: { verb: "main" },
  "+": { verb: "promote" },
};

export class StudyBoard {
  /** @type {Note[]} by the game's moves, with gaps */
  #notes = [];
  #summary = "";
  /** @type {Line[]} */
  #lines = [];
  /** The reader has chosen a place, so the turning point must not take it from them. */
  #moved = false;
  #remark = "";
  /** When the last command came, and whether that was in a run. */
  #last = { time: 0, inRun: false };
  #looking = new AbortController();
  #reading = new AbortController();
  #walk;
  #board;
  #setting;
  #signal;

  /**
   * @param {import("../keep/studies.js").Study} study
   * @param {import("../board/board.js").Board} board
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(study, board, setting, signal) {
    this.#board = board;
    this.#setting = setting;
    this.#signal = signal;
    this.#walk = new Walk(study, Boolean(setting.live), signal, () => this.#arrive());
    this.#walk.place ??= setting.place;
    this.#listen();
    const at = setting.at ?? (setting.reviewed || this.#walk.place ? undefined : study.moves);
    this.#moved = at !== undefined || Boolean(this.#walk.place?.at);
    void attempt(() => this.#walk.do(...(at === undefined ? [] : [{ verb: "game", n: at }])));
    this.#read();
  }

  #listen() {
    const signal = this.#signal;
    /** @type {Record<string, () => unknown>} */
    const buttons = {
      earlier: () => this.do({ verb: "back" }),
      later: () => this.do({ verb: "next" }),
      main: () => this.do({ verb: "main" }),
      costly: () => this.#nextCostly(),
      retry: () => offerPlayOn(this.#walk, this.#setting.retry, signal),
    };
    for (const [id, press] of Object.entries(buttons)) {
      element(id).addEventListener("click", () => void attempt(press), { signal });
    }
    document.addEventListener("keydown", (event) => this.#press(event), { signal });
    document.addEventListener("visibilitychange", () => this.#resume(), { signal });
    signal.addEventListener("abort", () => this.#resume());
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!isShortcut(event)) return;
    const command = keys[event.key];
    const cells = event.key === "f" ? this.#lines[0]?.cells : undefined;
    const better = event.key === "y" ? this.#note?.pointers?.slice(0, 1) : undefined;
    if (command) this.do(command);
    else if (cells) this.do({ verb: "play", cells });
    else if (better) this.do({ verb: "rather", cells: better });
    else if (event.key === "Delete" && !this.#walk.step?.view.in_game) void confirmDelete((c) => this.do(c));
    else if (event.key === "w") this.#nextCostly();
    else return;
    event.preventDefault();
  }

  /** @param {Command[]} commands */
  do(...commands) {
    const time = performance.now();
    this.#last = { time, inRun: time - this.#last.time < linger };
    this.#moved = true;
    this.#looking.abort();
    this.#lines = [];
    void attempt(() => this.#walk.do(...commands));
  }

  /**
   * Plays a cell. One that the coach points out is played in place of the move that is shown.
   * @param {import("../scene.js").Cell} cell
   */
  choose(cell) {
    const tile = (this.#walk.step?.view.board.cells.findIndex(({ name }) => name === cell.name) ?? -1) + 1;
    if (this.#setting.live || tile === 0) return;
    if (this.#note?.pointers?.includes(tile)) this.do({ verb: "rather", cells: [tile] });
    else if (!cell.last) this.do({ verb: "play", cells: [tile] });
  }

  /** @param {string} text to say of the cell that is pointed at, or "" */
  point(text) {
    this.#remark = text;
    this.#drawWords();
  }

  async offerTools() {
    const said = await offerTools(this.#walk, (command) => this.do(command), Boolean(this.#setting.live), this.#signal);
    if (said) this.point(said);
  }

  /** @returns {Note | undefined} on the move that is shown */
  get #note() {
    const view = this.#walk.step?.view;
    return view?.in_game ? this.#notes[view.at - 1] : undefined;
  }

  #nextCostly() {
    const costly = this.#notes.filter((note) => note.costly);
    const { at = 0, shared = 0 } = this.#walk.place ?? {};
    const next = costly.find((note) => note.index >= Math.min(at, shared)) ?? costly[0];
    if (next) this.do({ verb: "game", n: next.index + 1 });
    else this.point(this.#summary || sentences.reviewing);
  }

  #arrive() {
    this.#remark = this.#walk.step?.refusal ?? "";
    this.#lines = [];
    this.#draw();
    this.#look();
  }

  /** Nothing is worked out for a board that nobody sees. */
  #resume() {
    this.#look();
    this.#read();
  }

  /** Has the engine look ever deeper at the position, until the board leaves it. */
  #look() {
    this.#looking.abort();
    const { view, position } = this.#walk.step ?? {};
    if (!view || view.over || this.#setting.live || document.hidden || this.#signal.aborted) return;
    this.#looking = new AbortController();
    const { signal } = this.#looking;
    void attempt(async () => {
      if (this.#last.inRun) await pause(linger);
      for (let [look, deeper] = [0, true]; deeper; look++) {
        signal.throwIfAborted();
        /** @type {{lines?: Line[], deeper?: boolean}} */
        const answer = await ask("lines", { position, look }, signal);
        signal.throwIfAborted();
        this.#lines = answer.lines ?? [];
        deeper = Boolean(answer.deeper);
        this.#drawPosition();
      }
    });
  }

  /** Fetches the notes that are still missing. */
  #read() {
    this.#reading.abort();
    const { record, moves } = this.#walk.study;
    if (!this.#setting.reviewed || moves === 0 || document.hidden || this.#signal.aborted) return;
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    void attempt(async () => {
      for (let have = 0; this.#notes.filter(Boolean).length < moves; ) {
        /** @type {{notes: Note[], summary?: string}} */
        const { notes, summary = "" } = await ask("notes", { game: { record }, have }, signal);
        signal.throwIfAborted();
        for (const note of notes) this.#notes[note.index] = note;
        this.#summary ||= summary;
        // A lobby that has begun the review again may have found its notes in another order.
        have = (have + notes.length) % moves;
        const turning = notes.find((note) => note.turning);
        if (turning && !this.#moved) this.do({ verb: "game", n: turning.index + 1 });
        else this.#draw();
      }
    });
  }

  #draw() {
    const view = this.#walk.step?.view;
    if (!view) return;
    const { live, reviewed } = this.#setting;
    const { moves } = this.#walk.study;
    const noted = reviewed && moves > 0;
    keepFocus(() => {
      show({ board: true, lines: !live, graph: noted, retry: !live });
      show({ costly: noted && view.in_game, main: !view.in_game && moves > 0 });
    });
    write("title", view.where);
    this.#drawWords();
    this.#drawPosition();
    drawMoves(view, this.#notes, (...commands) => this.do(...commands));
    const current = view.in_game ? view.at - 1 : -1;
    if (noted) drawGraph(element("graph"), this.#notes, moves, current, (i) => this.do({ verb: "game", n: i + 1 }));
  }

  #drawWords() {
    const view = this.#walk.step?.view;
    if (!view) return;
    const awaited = this.#setting.reviewed && this.#walk.study.moves > 0;
    const note = this.#note;
    if (this.#remark) write("note", this.#remark);
    else if (note) writeLead("note", note.text, note.detail);
    else if (view.at === 0 && awaited) write("note", this.#summary || sentences.reviewing);
    else write("note", [view.at === 0 && `${view.title}.`, view.caption, view.tried].filter(Boolean).join(" "));
    write("comment", view.comment ?? "");
  }

  #drawPosition() {
    const picture = this.#walk.step?.view.board;
    if (!picture) return;
    // The coach points at moves of the player who has moved, and the lines are the other's: one board cannot show both.
    const lines = this.#note?.pointers?.length ? [] : this.#lines;
    const cells = picture.cells.map((cell, i) => {
      const rank = lines.findIndex((line) => line.cells[0] === i + 1);
      const line = lines[rank];
      return line ? { ...cell, badge: picture.digits ? line.label : String(rank + 1), proven: line.proven } : cell;
    });
    this.#board.draw({ ...picture, cells }, this.#note?.pointers?.map((tile) => cells[tile - 1]?.name ?? ""));
    drawLines(this.#lines, (line) => this.do({ verb: "play", cells: line }));
  }
}
