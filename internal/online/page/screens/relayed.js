// A game through a relay. The referee is this browser's own lobby, and its table is kept here.

import { noteInPlay, Seat } from "../keep/tables.js";
import { Carrier } from "../net/carrier.js";

/** @typedef {import("../keep/tables.js").Standing} Standing */
/** @typedef {import("./table.js").Deed} Deed */

export class RelayedGame {
  /** @type {import("../scene.js").State | undefined} */
  #state;
  /** @type {Seat | undefined} */
  #seat;
  /** @type {Carrier | undefined} */
  #carrier;
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {string} invitation
   * @param {AbortSignal} signal
   */
  async open(invitation, signal) {
    this.#seat = await Seat.open(invitation, signal, (standing) => this.#show(standing));
    signal.throwIfAborted();
    const { standing } = this.#seat;
    delete standing.state.page.receipt; // the relay may have forgotten since
    if (standing.entries.length > 0) this.#show(standing); // anyone else waits to hear whether the seat is free
    this.#carrier = new Carrier(this.#seat, signal);
  }

  /** @param {string} name */
  async join(name) {
    await this.#seat?.change({ join: true, name });
    this.#carrier?.send();
  }

  /** @param {Deed} deed */
  async act(deed) {
    await this.#seat?.change(this.#questionOf(deed));
    this.#carrier?.send();
  }

  /** @param {Deed} deed which is only put to the lobby, for the words of its refusal */
  async probe(deed) {
    await this.#seat?.try(this.#questionOf(deed));
  }

  /** @param {Deed} deed */
  #questionOf({ verb, cell, rules }) {
    const { ply, version, premise } = this.#state ?? {};
    return { ...rules, verb, cell, ply, version, premise };
  }

  /** @param {Standing} standing */
  #show(standing) {
    const { state } = standing;
    if (state.version === this.#state?.version) state.page.news = this.#state.page.news;
    this.#state = state;
    noteInPlay(standing);
    this.#table.show(state);
  }
}
