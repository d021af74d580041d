// The study board within a game's screen. It is open while the address has the detail "past".

import { ask } from "../net/lobby.js";
import { element, isShortcut, keepFocus, show } from "../ui/dom.js";
import { attempt, onClick } from "../ui/problems.js";
import { setDetail } from "../ui/router.js";
import { drawMoves } from "./study-lists.js";
import { Walk } from "./study-walk.js";
import { StudyBoard } from "./study.js";

/** @typedef {import("../scene.js").Scene} Scene */

/**
 * @param {Scene | undefined} scene
 * @param {string} choice
 * @returns {import("../scene.js").Action | undefined}
 */
function offered(scene, choice) {
  return scene?.actions.find((action) => action.choice === choice);
}

export class Past {
  /** @type {StudyBoard | undefined} once it has opened */
  study;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {number | undefined} the move at which it is to open */
  #wanted;
  /** @type {AbortController | undefined} while it is open */
  #stay;
  #visit;
  #board;
  #toggled;

  /**
   * @param {import("../ui/router.js").Visit} visit
   * @param {AbortSignal} signal
   * @param {import("../board/board.js").Board} board
   * @param {() => void} toggled
   */
  constructor(visit, signal, board, toggled) {
    this.#visit = visit;
    this.#board = board;
    this.#toggled = toggled;
    visit.onDetail = () => signal.aborted || this.#align();
    signal.addEventListener("abort", () => this.#stay?.abort());
    onClick({ close: () => setDetail("") });
    /** @type {(event: KeyboardEvent) => unknown} */
    const press = (event) => event.key === "Escape" && isShortcut(event) && setDetail("");
    document.addEventListener("keydown", press, { signal });
  }

  get isOpen() {
    return this.#visit.detail === "past" && Boolean(this.#scene?.moves.length);
  }

  /**
   * Takes in a scene. If its game is not the one that is being looked at, it goes back to the present.
   * @param {Scene} scene
   */
  follow(scene) {
    const was = this.#scene;
    this.#scene = scene;
    const sameMoves = was?.entry.id === scene.entry.id && String(was.moves) === String(scene.moves);
    if (sameMoves && !offered(was, "review") === !offered(scene, "review")) return;
    if (was) setDetail("");
    this.#stay?.abort();
    this.#stay = undefined;
    this.#align();
  }

  /** Opens or closes, as the address says. */
  #align() {
    const open = this.isOpen;
    keepFocus(() => show({ coach: open, close: open, actions: !open, logo: !open }));
    element("table").classList.toggle("looking-back", open);
    if (!open) this.#close();
    else if (!this.#stay) void attempt(() => this.#open());
    this.#toggled();
  }

  async #open() {
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    element("moves").replaceChildren();
    const { entry } = /** @type {Scene} */ (this.#scene);
    const label = offered(this.#scene, "retry")?.label;
    const setting = {
      live: entry.cover.live,
      reviewed: Boolean(offered(this.#scene, "review")),
      at: this.#wanted,
      retry: label ? { label, entry } : undefined,
    };
    const study = await ask("open", { text: entry.record }, signal);
    if (!signal.aborted) this.study = new StudyBoard(study, this.#board, setting, signal);
  }

  /** Leaves the list of the game's moves, from any of which it opens again. */
  #close() {
    if (this.#stay) Walk.forgetPlace();
    this.#stay?.abort();
    this.#stay = undefined;
    this.study = undefined;
    this.#wanted = undefined;
    const moves = this.#scene?.moves.map((label, i) => ({ at: i + 1, ply: i + 1, label, in_game: true })) ?? [];
    drawMoves({ moves, at: 0 }, [], ({ n }) => {
      this.#wanted = n;
      setDetail("past");
    });
  }
}
