// A game's screen. It draws the states that it is shown, and puts what the player does to a referee.

import { Board } from "../board/board.js";
import { celebrate } from "../board/confetti.js";
import { sentences } from "../boot.js";
import { ask } from "../net/lobby.js";
import { codeOf } from "../net/refusal.js";
import { choose, closeDialog } from "../ui/dialog.js";
import { element, keepFocus, show, write, writeLead } from "../ui/dom.js";
import { attempt, complain, onClick, sentenceOf } from "../ui/problems.js";
import { go, setDetail } from "../ui/router.js";
import { addPlayersMarks, choiceControls, drawControls, drawPlayers, withShortNames } from "./controls.js";
import { sending } from "./games.js";
import { Past } from "./past.js";
import { shareLink } from "./study-tools.js";

/** @typedef {import("../scene.js").State} State */
/** @typedef {import("../scene.js").Action} Action */
/** @typedef {{verb: string, cell?: string, by?: number, rules?: import("../boot.js").Parts}} Deed */
/** @typedef {{text: string, cell?: string, detail?: string}} Remark */
/** @typedef {{act: (deed: Deed) => Promise<void>, probe: (deed: Deed) => Promise<void>}} Referee */

/** How many milliseconds an action may take before the status says that it is being sent. */
const instant = 250;

export class Table {
  /** @type {Referee | undefined} */
  referee;
  /** @type {State | undefined} */
  #state;
  /** @type {Deed & {slow?: boolean} | undefined} what the referee has not confirmed yet */
  #sending;
  /** @type {Remark | undefined} a hint, or why a tap did nothing; until the next change */
  #remark;
  /** What to say of the cell that is pointed at. */
  #pointed = "";
  #lost = false;
  #confirming = false;
  #hinting = new AbortController();
  #left = new AbortController();
  #board;
  #past;

  /** @param {import("../ui/router.js").Visit} visit */
  constructor(visit) {
    const { signal } = this.#left;
    visit.signal.addEventListener("abort", () => this.leave());
    const listener = {
      /** @param {import("../scene.js").Cell} cell */
      choose: (cell) => void attempt(() => this.#choose(cell)),
      /** @param {string} text */
      point: (text) => {
        this.#pointed = text;
        this.#past.study?.point(text);
        this.#drawGuide();
      },
    };
    this.#board = new Board(element("board"), listener, signal);
    this.#past = new Past(visit, signal, this.#board, () => this.#draw());
    addPlayersMarks();
    for (const control of choiceControls().filter((each) => each.matches("button"))) {
      control.addEventListener("click", () => void attempt(() => this.#press(control.dataset.choice)));
    }
    onClick({ more: () => (this.#past.study ? this.#past.study.offerTools() : this.#offerMore()) });
  }

  /** Stops all that it does, since the screen is another's. */
  leave() {
    this.#left.abort();
    this.#hinting.abort();
  }

  /** @param {State} state */
  show(state) {
    const was = this.#state;
    this.#state = state;
    const otherRecord = !state.page.link && state.page.entry.record !== was?.page.entry.record;
    if (!was || state.version !== was.version || otherRecord) {
      this.#remark = undefined;
      this.#hinting.abort();
      if (this.#confirming) closeDialog();
      if (was) complain("");
      if (was && state.page.won && !was.page.won) celebrate(element("board"));
      this.#past.follow(state.page);
    }
    this.#draw(!was);
  }

  /** @param {boolean} lost whether the connection is */
  setLost(lost) {
    this.#lost = lost;
    if (this.#state) this.#draw();
    else write("detail", lost ? sentences.lost : "");
  }

  /**
   * @param {string} text
   * @param {string} [cell] to point at
   * @param {string} [detail] to keep behind the text
   */
  say(text, cell, detail) {
    this.#remark = text ? { text, cell, detail } : undefined;
    this.#pointed = "";
    this.#draw();
  }

  /** @returns {Action[]} */
  get #actions() {
    const { host_quit: quit, page } = this.#state ?? {};
    return page?.actions.filter(({ choice }) => !quit || ["review", "share", "retry"].includes(choice)) ?? [];
  }

  /**
   * @param {string | undefined} choice
   * @returns {Action | undefined} its action, if it is open
   */
  #offered(choice) {
    return this.#actions.find((action) => action.choice === choice);
  }

  /** @returns {string} */
  #guide() {
    if (this.#past.isOpen) return "";
    const { guide, legend } = this.#state?.page.board ?? {};
    return this.#pointed || (this.#remark?.text ?? guide ?? legend ?? "");
  }

  #drawGuide() {
    const guide = this.#guide();
    writeLead("guide", guide, guide === this.#remark?.text ? this.#remark.detail : "");
  }

  /** @param {boolean} [first] */
  #draw(first = false) {
    if (!this.#state || this.#left.signal.aborted) return;
    const scene = this.#state.page;
    show({ board: true });
    if (!this.#past.isOpen) this.#drawBoard(scene);
    drawPlayers(scene);
    const lost = this.#lost && !this.#state.host_quit;
    const status = this.#sending?.slow ? sentences.sending : scene.status + (scene.thinking ? "…" : "");
    const remark = [scene.situation ?? scene.news ?? scene.remark, scene.receipt].filter(Boolean).join(" ");
    const detail = lost ? sentences.lost : remark;
    if (!this.#past.isOpen) write("title", scene.title + (scene.draws ? ` · ${scene.draws} drawn` : ""));
    write("status", withShortNames(status, scene));
    write("detail", withShortNames(detail, scene));
    this.#drawGuide();
    write("announcer", [...new Set([scene.played, status, detail, this.#guide()])].join(" "));
    element("table").classList.toggle("pressing", Boolean(scene.situation) || lost);
    element("table").classList.toggle("lost", lost);
    document.title = scene.called && !lost ? `${sentences.called} · Tic Tac Toe` : "Tic Tac Toe";
    keepFocus(() => drawControls(scene, this.#actions, first));
  }

  /** @param {import("../scene.js").Scene} scene */
  #drawBoard({ board, mine }) {
    const deed = this.#sending;
    const cells = board.cells.map((cell) => {
      if (!deed) return cell;
      const placed = cell.playable && cell.name === deed.cell;
      return { ...cell, playable: false, ...(placed && { mark: mine, pending: true }) };
    });
    this.#board.draw({ ...board, cells }, this.#remark?.cell ? [this.#remark.cell] : []);
  }

  /** @param {import("../scene.js").Cell} cell */
  async #choose(cell) {
    const deed = { verb: "move", cell: cell.name };
    if (this.#past.isOpen) return this.#past.study?.choose(cell);
    if (this.#sending) return;
    if (this.#offered("join") || this.#offered("invite")) this.say(sentences.not_begun);
    else if (this.#state?.page.link && !this.#state.page.entry.mine) this.say(sentences.watching);
    else if (cell.playable) await this.#act(deed);
    else if (!cell.last) await this.#explain(deed);
  }

  /** @param {Deed} deed that the scene does not allow */
  async #explain(deed) {
    const seen = this.#state?.version;
    await this.referee?.probe(deed).catch((error) => {
      if (codeOf(error) === "not_allowed" && this.#state?.version === seen) this.say(sentenceOf(error));
    });
  }

  /** @param {Deed} deed */
  async #act(deed) {
    if (this.#sending) return;
    const slow = setTimeout(() => {
      this.#sending = { ...deed, slow: true };
      this.#draw();
    }, instant);
    this.#sending = deed;
    this.say("");
    try {
      await this.referee?.act(deed);
    } catch (error) {
      if (!["not_allowed", "stale"].includes(codeOf(error))) throw error;
      this.say(sentenceOf(error));
    } finally {
      clearTimeout(slow);
      this.#sending = undefined;
      this.#draw();
    }
  }

  /** @param {string | undefined} choice */
  async #press(choice) {
    const action = this.#offered(choice);
    if (action?.choice === "hint") await this.#hint();
    else if (action?.choice === "review") setDetail("past");
    else if (action?.choice === "share") this.say(await shareLink(this.#state?.page.entry.record ?? ""));
    else if (action?.verb && action.answers) await this.#confirm(action.verb, action);
    else if (action?.verb) await this.#act({ verb: action.verb });
  }

  /**
   * @param {string} verb
   * @param {Action} action
   */
  async #confirm(verb, { question = "", answers = [] }) {
    this.#confirming = true;
    const answer = await choose(question, answers, verb === "rematch" ? "Close" : "Keep playing");
    this.#confirming = false;
    if (answer) await this.#act({ verb, by: answer.by, rules: answer.rules });
  }

  async #hint() {
    this.#hinting.abort();
    this.#hinting = new AbortController();
    this.say(sentences.hinting);
    try {
      /** @type {{cell: string, note: string, detail: string}} */
      const { note, cell, detail } = await ask("hint", { game: this.#state?.page.entry }, this.#hinting.signal);
      this.say(note, cell, detail);
    } catch (error) {
      if (!codeOf(error)) throw error;
      this.say(sentenceOf(error));
    }
  }

  async #offerMore() {
    if (!this.#state) return;
    const { entry, moves, title, how_to_play: rules } = this.#state.page;
    /** @type {import("./games.js").Errand[]} */
    const errands = [{ label: "How to play", run: () => choose(rules, [], "Close") }];
    if (moves.length > 0) errands.push({ label: "Look back at the moves", run: () => setDetail("past") });
    if (entry.cover.begun) errands.push(...sending(entry, (text) => this.say(text)));
    errands.push({ label: "Your games", run: () => go("#/games") });
    const errand = await choose(title, errands, "Close");
    await errand?.run();
  }
}
