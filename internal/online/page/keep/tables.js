// This browser's seats in games through a relay. Each is a table, which is the lobby's to read and write.

import { boot } from "../boot.js";
import { ask, lingering, stamp } from "../net/lobby.js";
import { poll, post } from "../net/ntfy.js";
import { askToPersist, read, update } from "./database.js";
import { recall, remember, rememberedKeys } from "./memory.js";
import { closeGames, keepFromRoom } from "./rooms.js";

/**
 * What the lobby says of a table.
 * @typedef {object} Standing
 * @property {string} id
 * @property {string} invitation
 * @property {string} topic
 * @property {string} kept
 * @property {string} [owed] a message that the relay lacks
 * @property {boolean} [doubt]
 * @property {import("../scene.js").State} state
 * @property {import("../scene.js").Entry[]} entries
 */

/** Under this and its invitation, a table that is in play is remembered with the time when it was last opened. */
const inPlay = "table:";

/**
 * @param {"invite" | "table"} name
 * @param {object} question
 * @param {AbortSignal} signal
 * @returns {Promise<Standing>}
 */
function askAbout(name, question, signal) {
  const site = boot.site?.address ?? location.origin + location.pathname;
  return ask(name, { ...stamp(), site, ...question }, signal);
}

/**
 * @param {Standing} standing
 * @param {string | undefined} seen from which it follows
 * @returns {Promise<boolean>} false if another tab has come first
 */
async function keep({ id, kept, entries }, seen) {
  let first = true;
  if (kept !== seen) {
    await update("notes", [`table:${id}`], ([now]) => {
      first = now === seen;
      return first ? { [`table:${id}`]: kept } : {};
    });
  }
  if (first) await (entries.length > 0 ? keepFromRoom(entries) : closeGames(id));
  return first;
}

/**
 * @param {object} choices of the game and the player's name
 * @param {AbortSignal} signal
 * @returns {Promise<string>} the invitation to a new table
 */
export async function invite(choices, signal) {
  const standing = await askAbout("invite", { ...choices, relay: boot.site?.relay }, signal);
  await keep(standing, undefined);
  askToPersist();
  return standing.invitation;
}

/** A table, with its changes one after another. Each begins from what is kept, so two tabs never sign two steps. */
export class Seat {
  /** @type {number | undefined} the status with which the relay has failed, until it works again */
  failure;
  /** @type {Promise<unknown>} */
  #changing = Promise.resolve();
  #signal;
  #lingering;
  #changed;

  /**
   * @param {Standing} standing
   * @param {AbortSignal} signal
   * @param {(standing: Standing) => void} changed
   */
  constructor(standing, signal, changed) {
    this.standing = standing;
    this.#signal = signal;
    this.#lingering = lingering(signal);
    this.#changed = changed;
  }

  /**
   * @param {string} invitation
   * @param {AbortSignal} signal
   * @param {(standing: Standing) => void} [changed] is called after each later change
   * @returns {Promise<Seat>} this browser's, or else a watcher's
   */
  static async open(invitation, signal, changed = () => {}) {
    const seat = new Seat(await askAbout("table", { invitation }, signal), signal, changed);
    seat.standing = await seat.#ask({});
    return seat;
  }

  /** @param {{join?: boolean, [field: string]: unknown}} question */
  change(question) {
    const changing = this.#changing.then(async () => {
      this.standing = await this.#ask(question);
      this.#signal.throwIfAborted();
      this.#changed(this.standing);
    });
    this.#changing = changing.catch(() => {});
    return changing;
  }

  /** @param {object} question whose answer is not kept */
  async try(question) {
    await askAbout("table", { ...question, kept: this.standing.kept }, this.#signal);
  }

  /**
   * @param {{join?: boolean}} question
   * @returns {Promise<Standing>}
   */
  async #ask(question) {
    for (;;) {
      const [stored] = await read("notes", [`table:${this.standing.id}`]);
      const whole = { ...question, kept: stored ?? this.standing.kept, failure: this.failure };
      const standing = await askAbout("table", whole, this.#lingering);
      const watching = stored === undefined && standing.entries.length === 0;
      if (watching || (await keep(standing, stored))) return standing;
    }
  }

  /** Posts what the relay lacks. */
  async settle() {
    const { topic, owed } = this.standing;
    if (!owed) return;
    await post(topic, owed);
    await this.change({ heard: [owed] });
  }

  /** Takes in all that the relay has, and posts what it lacks. */
  async audit() {
    await this.change({ audit: true, heard: await poll(this.standing.topic) });
    await this.settle();
  }
}

/**
 * Notes whether a table is worth catching up with while it is not open.
 * @param {Standing} standing
 * @param {string} [opened] when it last was
 */
export function noteInPlay({ invitation, owed, entries }, opened = String(Date.now())) {
  remember(inPlay + invitation, owed || entries.at(-1)?.cover.live ? opened : "");
}

// A relay allows an address few requests. So catching up is for a few tables, of the last month, once a minute.
const mostTables = 5;
const month = 30 * 86_400_000;
const minute = 60_000;

let caughtUp = 0;

/**
 * Fetches what friends have done, and sends what is waiting. If it cannot, the next try will.
 * @param {AbortSignal} signal
 */
export async function catchUpTables(signal) {
  if (Date.now() - caughtUp < minute) return;
  const opened = (/** @type {string} */ key) => Number(recall(key));
  const keys = rememberedKeys().filter((key) => key.startsWith(inPlay) && Date.now() - opened(key) < month);
  if (keys.length > 0) caughtUp = Date.now();
  for (const key of keys.sort((a, b) => opened(b) - opened(a)).slice(0, mostTables)) {
    try {
      const seat = await Seat.open(key.slice(inPlay.length), signal);
      await seat.audit();
      noteInPlay(seat.standing, recall(key));
    } catch {
      if (signal.aborted) return;
    }
  }
}
