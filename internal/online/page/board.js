// Draws a board, and reports the cell that a finger, a mouse or the keyboard chooses.

import { markNames } from "./api.js";
import { add } from "./dom.js";
import { Groups, place } from "./groups.js";

/** @typedef {import("./api.js").Board} Picture */
/** @typedef {import("./api.js").Cell} Cell */

/** Below this many pixels a finger misses cells, so a tap aims and a second one plays. */
const fingertip = 32;

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @type {HTMLElement[]} in reading order */
  #buttons = [];
  /** @type {HTMLElement | undefined} */
  #aimed;
  #touched = false;
  #picture;
  #listener;
  #groups;

  /**
   * @param {HTMLElement} root
   * @param {Picture} picture gives the size
   * @param {{choose: (cell: string) => void, point: (cell: Cell | undefined, aimed: boolean) => void}} listener
   */
  constructor(root, picture, listener) {
    const { width, height, digits, cells } = picture;
    this.#picture = picture;
    this.#listener = listener;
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
      cells.slice(row * width, (row + 1) * width).forEach((cell, column) => this.#addCell(line, cell.name, column, row));
    }
    this.#groups = new Groups(root, picture);
    this.#at((width - 1) >> 1, (height - 1) >> 1)?.setAttribute("tabindex", "0");
    document.addEventListener("keydown", (event) => this.#pressDigit(event));
  }

  /**
   * @param {Picture} picture
   * @param {string[]} [better] cells to point out
   */
  draw(picture, better = []) {
    this.#picture = picture;
    this.#aim(undefined);
    this.#groups.draw(picture);
    this.#buttons.forEach((button, i) => {
      const cell = /** @type {Cell} */ (picture.cells[i]);
      const mark = markNames[cell.mark ?? 0] ?? "";
      const digit = !mark && (picture.digits || this.#groups.takesDigits(cell)) ? (cell.digit ?? "") : "";
      if (button.dataset.mark !== mark || button.textContent !== digit) {
        button.dataset.mark = mark;
        button.textContent = digit;
        if (mark) add(button, "span", { class: `mark ${mark}` });
      }
      const traits = [
        button.classList.toggle("last", Boolean(cell.last)) && "last move",
        button.classList.toggle("line", Boolean(cell.in_line)) && "in the line",
        button.classList.toggle("better", better.includes(cell.name)) && "better",
        button.classList.toggle("fading", Boolean(cell.fading)) && "vanishes next",
        this.#groups.describe(cell),
        cell.preview?.slice(cell.name.length + 1),
      ];
      button.setAttribute("aria-label", [picture.digits ? cell.digit : cell.name, mark.toUpperCase() || "free", ...traits.filter(Boolean)].join(", "));
      button.setAttribute("aria-disabled", String(!cell.playable));
    });
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {HTMLElement | undefined}
   */
  #at(column, row) {
    return column >= 0 && column < this.#picture.width ? this.#buttons[row * this.#picture.width + column] : undefined;
  }

  /**
   * @param {HTMLElement} line
   * @param {string} cell
   * @param {number} column
   * @param {number} row
   */
  #addCell(line, cell, column, row) {
    const button = add(place(add(line, "div", { role: "gridcell" }), this.#picture, column, row), "button", {
      class: "cell",
      tabindex: "-1",
      "data-cell": cell,
    });
    this.#buttons.push(button);
    button.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    button.addEventListener("click", () => this.#click(cell, button));
    button.addEventListener("focus", () => {
      this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
      this.#point(cell, false);
    });
    button.addEventListener("pointerenter", (event) => event.pointerType !== "touch" && this.#point(cell, false));
    button.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#point("", false));
    button.addEventListener("keydown", (event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      this.#at(column + step[0], row + step[1])?.focus();
    });
  }

  /**
   * @param {string} cell
   * @param {HTMLElement} button
   */
  #click(cell, button) {
    // A finger cannot hover, so where a move sends the opponent, a first tap shows that too.
    const careful = this.#touched && (button.offsetWidth < fingertip || this.#picture.groups);
    this.#touched = false;
    if (careful && this.#aimed !== button && button.getAttribute("aria-disabled") === "false") {
      this.#aim(button);
      this.#point(cell, true);
    } else {
      this.#listener.choose(cell);
    }
  }

  /**
   * @param {string} name of the cell that the player points at, or ""
   * @param {boolean} aimed
   */
  #point(name, aimed) {
    const cell = this.#picture.cells.find((each) => each.name === name && each.playable);
    this.#groups.showSends(cell);
    this.#listener.point(cell, aimed);
  }

  /** @param {HTMLElement | undefined} button */
  #aim(button) {
    this.#aimed?.classList.remove("aimed");
    button?.classList.add("aimed");
    this.#aimed = button;
  }

  /** @param {KeyboardEvent} event */
  #pressDigit(event) {
    const typing = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
    if (typing) return;
    const cell = this.#picture.cells.find((each) => each.digit === event.key && (this.#picture.digits || this.#groups.takesDigits(each)));
    if (cell) this.#listener.choose(cell.name);
    else if (this.#groups.choose(event.key)) this.draw(this.#picture);
  }
}
