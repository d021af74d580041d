// A game at this device. It lives in the library: each change goes to the lobby with the game, and what comes back
// is kept before it is shown.

import { sentences } from "../boot.js";
import { entriesOf, keep, onLibraryChange, outcomesOf } from "../keep/library.js";
import { ask, askOnce, lingering, stamp } from "../net/lobby.js";
import { attempt } from "../ui/problems.js";
import { addressOf, go } from "../ui/router.js";

/** @typedef {import("../scene.js").Entry} Entry */
/** @typedef {import("../scene.js").State} State */
/** @typedef {import("./table.js").Deed} Deed */

export class LocalGame {
  /** The entry of the state that is shown. */
  #entry;
  /** @type {unknown} the person's results against the computer, as that state has them */
  #history;
  #computersTurn = false;
  #thinking = new AbortController();
  /** How many changes of ours are on their way into the library. */
  #writing = 0;
  #table;
  #signal;
  #lingering;

  /**
   * @param {Entry} entry
   * @param {import("./table.js").Table} table
   * @param {AbortSignal} signal
   */
  constructor(entry, table, signal) {
    this.#entry = entry;
    this.#table = table;
    this.#signal = signal;
    this.#lingering = lingering(signal);
    signal.addEventListener("abort", () => this.#thinking.abort());
    document.addEventListener("visibilitychange", () => this.#think(), { signal });
    onLibraryChange(() => this.#writing === 0 && void attempt(() => this.#refresh()), signal);
  }

  async open() {
    this.#show(await this.#look(this.#entry));
  }

  /**
   * @param {Entry} entry
   * @returns {Promise<State>}
   */
  async #look(entry) {
    return ask("look", { game: entry, past: await outcomesOf(entry.cover.title) }, this.#signal);
  }

  /** @param {Deed} deed */
  async act(deed) {
    this.#thinking.abort();
    const seen = this.#entry;
    try {
      const next = await ask("play", { ...deed, ...stamp(), game: seen, history: this.#history }, this.#lingering);
      const kept = await this.#keep(next, seen);
      if (!kept) this.#table.say(sentences.changed);
    } finally {
      if (this.#thinking.signal.aborted) this.#think();
    }
  }

  /** @param {Deed} deed which is only put to the lobby, for the words of its refusal */
  async probe(deed) {
    await askOnce("play", { ...deed, game: this.#entry }, this.#signal);
  }

  /** @param {State} state */
  #show(state) {
    this.#signal.throwIfAborted();
    this.#entry = state.page.entry;
    this.#history = state.page.history;
    this.#computersTurn = Boolean(state.page.thinking);
    this.#table.show(state);
    this.#think();
  }

  /**
   * @param {State} next
   * @param {Entry} seen from which it follows
   * @returns {Promise<boolean>} false if another tab has come first, whose game is then shown
   */
  async #keep(next, seen) {
    const { entry } = next.page;
    this.#writing++;
    const kept = await keep(entry, seen).finally(() => this.#writing--);
    this.#signal.throwIfAborted();
    if (entry.id !== seen.id) go(addressOf("game", entry.id), { replace: true });
    else if (kept) this.#show(next);
    else await this.#refresh();
    return kept;
  }

  /** Shows the game as the library has it, if another tab has changed it. */
  async #refresh() {
    const shown = this.#entry;
    const [entry] = await entriesOf([shown.id]);
    if (!entry || entry.record === shown.record) return;
    const state = await this.#look(entry);
    if (this.#entry === shown) this.#show(state);
  }

  /** Has the computer reply, if that is due. It does not think for a tab that nobody sees. */
  #think() {
    this.#thinking.abort();
    if (!this.#computersTurn || document.hidden || this.#signal.aborted) return;
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    const seen = this.#entry;
    const question = { ...stamp(), game: seen, history: this.#history };
    void attempt(async () => this.#keep(await ask("reply", question, signal), seen));
  }
}
