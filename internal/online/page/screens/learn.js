// The screen for lessons and puzzles. It draws the tutor's cards.

import { Board } from "../board/board.js";
import { celebrate } from "../board/confetti.js";
import { sentences } from "../boot.js";
import { dropRun, readRun } from "../keep/progress.js";
import { codeOf, pause } from "../net/refusal.js";
import { add, element, keepFocus, show, write } from "../ui/dom.js";
import { attempt, complain, onClick, sentenceOf } from "../ui/problems.js";
import { addressOf, go, goUp, mount } from "../ui/router.js";
import { share } from "../ui/send.js";
import { Runner, keyOf } from "./run.js";
import { start } from "./start.js";

/** @typedef {import("./run.js").Reply} Reply */

/** How many milliseconds a question takes to be seen. */
const glance = 400;

/**
 * Opens a lesson where it was left or, if that was its end, from its start.
 * @param {string} name
 * @param {{replace?: boolean}} [options]
 */
async function enterLesson(name, options) {
  const run = await readRun(keyOf("learn", name));
  if (run && run.place?.lesson !== name) await dropRun(keyOf("learn", name));
  go(addressOf("learn", name), options);
}

class Lesson {
  #busy = false;
  #runner;
  #board;
  #visit;

  /** @param {import("../ui/router.js").Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#runner = new Runner(visit);
    const listener = {
      /** @param {import("../scene.js").Cell} cell */
      choose: (cell) => {
        const tile = (this.#card?.board?.cells.indexOf(cell) ?? -1) + 1;
        if (this.#card?.wait === "move" && !cell.mark && tile > 0) this.#reply({ cell: tile });
      },
      /** @param {string} text */
      point: (text) => write("guide", text || this.#guide),
    };
    this.#board = new Board(element("board"), listener, visit.signal);
    for (const id of ["next", "answer"]) element(id).addEventListener("click", () => this.#reply({}));
    onClick({
      send: async () => write("guide", await share(this.#card?.share ?? "")),
      challenge: () => this.#takeChallenge(),
    });
  }

  get #card() {
    return this.#runner.run.cards[0];
  }

  get #guide() {
    const { board, wait, share: line } = this.#card ?? {};
    return line ?? board?.legend ?? (wait === "move" ? board?.guide : "") ?? "";
  }

  open() {
    this.#work(() => this.#runner.open());
  }

  /** @param {Reply} reply */
  #reply(reply) {
    const seen = this.#card;
    const next = this.#runner.nextLesson;
    this.#work(async () => {
      if (next !== undefined) return this.#leaveFor(next);
      const ours = await this.#runner.advance(reply);
      if (!ours && seen?.wait === "move") complain(sentences.changed);
      if (this.#card?.cheer) celebrate(/** @type {HTMLElement} */ (element("board").parentElement));
    });
  }

  async #takeChallenge() {
    const { level, parts = {} } = this.#card?.challenge ?? {};
    await start(parts, this.#visit.signal, { mark: "x", level });
  }

  /** @param {string} lesson or "" for the list */
  async #leaveFor(lesson) {
    await dropRun(keyOf("learn", this.#visit.id));
    if (lesson) await enterLesson(lesson, { replace: true });
    else goUp("learn", "#/learn");
  }

  /** @param {() => Promise<void>} step after which the card is drawn. Until then, every reply is dropped. */
  #work(step) {
    if (this.#busy) return;
    const asked = this.#card?.wait === "move";
    this.#busy = true;
    complain("");
    void attempt(async () => {
      try {
        await step().catch((error) => this.#recover(error));
        this.#visit.signal.throwIfAborted();
        keepFocus(() => this.#draw());
        await this.#settle(asked);
      } finally {
        this.#busy = false;
      }
      if (this.#card?.wait === "moment" && !this.#visit.signal.aborted) this.#reply({});
    });
  }

  /** @param {unknown} error */
  async #recover(error) {
    this.#visit.signal.throwIfAborted();
    show({ next: this.#card?.wait !== "move" && this.#card?.wait !== "choice" }); // to try again with
    if (codeOf(error) !== "stale") throw error;
    await this.#runner.restart();
    complain(sentenceOf(error));
  }

  /**
   * Lets a card be seen. A question that takes another's place is not answered by a tap that was meant for that one.
   * @param {boolean} afterQuestion
   */
  async #settle(afterQuestion) {
    const board = element("board");
    if (this.#card?.wait === "moment") await pause(this.#card.pause ?? glance);
    if (this.#card?.wait !== "move" || !afterQuestion) return;
    board.dataset.settling = "";
    await pause(glance);
    delete board.dataset.settling;
  }

  #draw() {
    const card = this.#card;
    const { board: picture, answers = [], choices = [], meter = 0 } = card ?? {};
    this.#drawButtons();
    show({ board: picture, choices: choices.length, meter, trophy: card?.cheer && !picture });
    element("meter").setAttribute("value", String(meter));
    element("table").classList.toggle("listing", choices.length > 0);
    if (picture) this.#board.draw(picture, answers.map((tile) => picture.cells[tile - 1]?.name ?? ""));
    write("title", card?.title ?? "");
    write("text", card?.text ?? "");
    write("guide", this.#guide);
    element("choices").replaceChildren();
    choices.forEach(({ label, lesson, done, next }, i) => {
      const text = lesson ? `${i + 1}. ${label}${done ? " ✓" : ""}` : label;
      const button = add(element("choices"), "button", { class: next ? "primary" : "" }, text);
      const enter = () => (lesson ? attempt(() => enterLesson(lesson)) : this.#reply({ choice: i + 1 }));
      button.addEventListener("click", enter);
    });
    if (card?.wait === "reader") element(card.challenge ? "challenge" : "next").focus({ preventScroll: true });
  }

  #drawButtons() {
    const { wait, onward = "Go on", challenge, share: line, last = !this.#card } = this.#card ?? {};
    show({ next: wait === "reader" && !last, answer: wait === "move", done: last, send: line, challenge });
    write("challenge", challenge?.label ?? "");
    write("next", challenge ? "All lessons" : onward);
    element("next").classList.toggle("primary", !challenge);
  }
}

/** @param {import("../ui/router.js").Visit} visit */
export function openLearn(visit) {
  mount("learn");
  if (visit.name === "learn" && visit.id) {
    element("logo").setAttribute("aria-label", "All lessons");
    element("logo").addEventListener("click", (event) => {
      event.preventDefault();
      goUp("learn", "#/learn");
    });
  }
  new Lesson(visit).open();
}
