// Draws a board, and reports the cell that a finger, a mouse or the keyboard chooses.

import { add, isShortcut } from "../ui/dom.js";
import { Groups, place } from "./groups.js";
import { addMark } from "./marks.js";
import { Strokes } from "./strokes.js";
import { markNames } from "../scene.js";

/** @typedef {import("../scene.js").Picture} Picture */
/** @typedef {import("../scene.js").Cell} Cell */

/**
 * @typedef {object} Listener
 * @property {(cell: Cell) => void} choose
 * @property {(guide: string) => void} point with what to say of the cell that is pointed at, if any
 */

/** Below this many pixels a finger misses cells, so a tap aims and a second one plays. */
const fingertip = 32;

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @type {HTMLElement[]} in reading order */
  #buttons = [];
  /** @type {boolean[]} for each, whether it was last drawn as a free cell and no more */
  #bare = [];
  /** @type {Picture} */
  #picture = { width: 0, height: 0, cells: [] };
  /** @type {string[]} */
  #pointers = [];
  /** @type {Groups | undefined} */
  #groups;
  /** @type {Strokes | undefined} */
  #strokes;
  #aimed = -1;
  #touched = false;
  #root;
  #listener;

  /**
   * @param {HTMLElement} root
   * @param {Listener} listener
   * @param {AbortSignal} signal ends its use of the keyboard
   */
  constructor(root, listener, signal) {
    this.#root = root;
    this.#listener = listener;
    document.addEventListener("keydown", (event) => this.#pressDigit(event), { signal });
    new ResizeObserver(() => this.#strokes?.place()).observe(root);
  }

  /**
   * @param {Picture} picture
   * @param {string[]} [pointers] cells to point out
   */
  draw(picture, pointers = []) {
    const was = this.#picture;
    const pointedOut = String(pointers) !== String(this.#pointers);
    this.#picture = picture;
    this.#pointers = pointers;
    if (was.width !== picture.width || was.height !== picture.height || !was.groups !== !picture.groups) this.#build();
    if (this.#aimed >= 0 && (pointedOut || !picture.cells[this.#aimed]?.playable)) this.#disarm();
    this.#groups?.draw(picture, pointers);
    this.#groups?.showSends(picture.cells[this.#aimed]);
    picture.cells.forEach((cell, i) => {
      const button = /** @type {HTMLElement} */ (this.#buttons[i]);
      button.setAttribute("aria-disabled", String(!cell.playable));
      // Nearly all of a big board is free cells, with nothing more to draw.
      const pointedAt = i === this.#aimed || cell.badge || pointers.includes(cell.name);
      const bare = !cell.mark && !picture.groups && !pointedAt;
      if (!bare || !this.#bare[i]) this.#drawCell(cell, button, i === this.#aimed);
      this.#bare[i] = bare;
    });
    const last = picture.cells.findIndex((cell) => cell.last);
    if (was.cells.length > 0 && !was.cells[last]?.mark) this.#groups?.sendFrom(this.#buttons[last]);
    this.#strokes?.draw(picture);
  }

  #disarm() {
    this.#aimed = -1;
    this.#listener.point("");
  }

  /**
   * @param {Cell} cell
   * @param {HTMLElement} button
   * @param {boolean} aimed
   */
  #drawCell(cell, button, aimed) {
    const { digits } = this.#picture;
    const mark = markNames[cell.mark ?? 0] ?? "";
    const digit = !mark && (digits || this.#groups?.takesDigits(cell)) ? (cell.digit ?? "") : "";
    if (button.dataset.mark !== mark || button.textContent !== digit) {
      button.dataset.mark = mark;
      button.textContent = digit;
      if (cell.mark) addMark(button, cell.mark);
    }
    button.dataset.life = "●".repeat(cell.life ?? 0);
    button.dataset.badge = cell.badge ?? "";
    button.classList.toggle("proven", Boolean(cell.proven));
    button.classList.toggle("aimed", aimed);
    button.classList.toggle("shut", Boolean(this.#picture.groups) && !cell.playable);
    const traits = [
      button.classList.toggle("last", Boolean(cell.last)) && "last move",
      button.classList.toggle("line", Boolean(cell.in_line)) && "in the line",
      button.classList.toggle("better", this.#pointers.includes(cell.name)) && "better",
      button.classList.toggle("fading", Boolean(cell.fading)) && "vanishes next",
      !cell.fading && cell.life && ["oldest", "second newest", "newest"][cell.life - 1],
      button.classList.toggle("pending", Boolean(cell.pending)) && "being sent",
      this.#groups?.describe(cell),
      cell.preview?.slice(cell.name.length + 1),
    ];
    const said = [digits ? cell.digit : cell.name, mark.toUpperCase() || "free", ...traits.filter(Boolean)];
    button.setAttribute("aria-label", said.join(", "));
  }

  #build() {
    const root = this.#root;
    const picture = this.#picture;
    const { width, height, digits, cells } = picture;
    root.replaceChildren();
    this.#buttons = [];
    this.#bare = [];
    root.style.setProperty("--columns", String(width));
    root.style.setProperty("--rows", String(height));
    root.classList.toggle("labelled", !digits);
    const label = { class: "label", "aria-hidden": "true" };
    for (let column = 0; column < width && !digits; column++) {
      place(add(root, "span", label), picture, column, -1).textContent = cells[column]?.name.charAt(0) ?? "";
    }
    for (let row = 0; row < height; row++) {
      const line = add(root, "div", { role: "row" });
      if (!digits) place(add(line, "span", label), picture, -1, row).textContent = String(row + 1);
      for (let column = 0; column < width; column++) this.#addCell(line, column, row);
    }
    this.#groups = new Groups(root, picture);
    this.#strokes = new Strokes(root, this.#buttons);
    this.#at((width - 1) >> 1, (height - 1) >> 1)?.setAttribute("tabindex", "0");
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {HTMLElement | undefined}
   */
  #at(column, row) {
    const { width } = this.#picture;
    return column >= 0 && column < width ? this.#buttons[row * width + column] : undefined;
  }

  /**
   * @param {HTMLElement} line
   * @param {number} column
   * @param {number} row
   */
  #addCell(line, column, row) {
    const i = this.#buttons.length;
    const attributes = { class: "cell", tabindex: "-1", "data-cell": this.#picture.cells[i]?.name ?? "" };
    const holder = place(add(line, "div", { role: "gridcell" }), this.#picture, column, row);
    const button = add(holder, "button", attributes);
    this.#buttons.push(button);
    button.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    button.addEventListener("click", () => this.#click(i, button));
    button.addEventListener("focus", () => {
      this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
      this.#point(i);
    });
    button.addEventListener("pointerenter", (event) => event.pointerType !== "touch" && this.#point(i));
    button.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#point(-1));
    button.addEventListener("keydown", (event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      this.#at(column + step[0], row + step[1])?.focus();
    });
  }

  /**
   * @param {number} i
   * @param {HTMLElement} button
   */
  #click(i, button) {
    const cell = /** @type {Cell} */ (this.#picture.cells[i]);
    // A finger cannot hover, so where a move sends the opponent, a first tap shows that too.
    const careful = this.#touched && (button.offsetWidth < fingertip || this.#picture.groups);
    this.#touched = false;
    if (careful && this.#aimed !== i && cell.playable && !this.#root.matches("[data-editing]")) {
      this.#aimed = i;
      this.draw(this.#picture, this.#pointers);
      this.#listener.point(`${cell.preview ?? ""} Tap again to play ${cell.name}.`.trim());
    } else {
      this.#listener.choose(cell);
    }
  }

  /** @param {number} i the cell that the player points at, or -1 */
  #point(i) {
    if (!this.#picture.groups || i === this.#aimed) return;
    const cell = this.#picture.cells[i];
    this.#groups?.showSends(cell);
    this.#listener.point(cell?.preview ?? "");
  }

  /** @param {KeyboardEvent} event */
  #pressDigit(event) {
    if (!isShortcut(event) || event.repeat || this.#root.hidden) return;
    const { cells, digits } = this.#picture;
    const cell = cells.find((each) => each.digit === event.key && (digits || this.#groups?.takesDigits(each)));
    if (cell) this.#listener.choose(cell);
    else if (this.#groups?.choose(event.key)) this.draw(this.#picture, this.#pointers);
  }
}
