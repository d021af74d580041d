// Draws a board, and reports the cell that a finger, a mouse or the keyboard chooses.

/**
 * @typedef {object} Picture
 * @property {Map<string, string>} marks by cell
 * @property {string} [last]
 * @property {string[]} line
 * @property {string[]} playable
 * @property {string[]} better
 */

/** Below this many pixels a finger misses cells, so a tap aims and a second one plays. */
const fingertip = 32;

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} column from 0
 * @param {number} row from 0
 * @returns {string}
 */
function cellName(column, row) {
  return String.fromCharCode(97 + column) + (row + 1);
}

/**
 * @param {string} position
 * @returns {Map<string, string>} the marks, by cell
 */
export function marksOf(position) {
  const marks = new Map();
  position.split("/").forEach((cells, row) => {
    [...cells].forEach((mark, column) => mark !== "." && marks.set(cellName(column, row), mark));
  });
  return marks;
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {HTMLElement}
 */
function add(parent, tag, attributes) {
  const child = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  return child;
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #aimed = "";
  #touched = false;
  #digits;
  #listener;

  /**
   * @param {HTMLElement} root
   * @param {string} position gives the size
   * @param {{choose: (cell: string) => void, aim: (cell: string) => void}} listener
   */
  constructor(root, position, listener) {
    const rows = position.split("/").length;
    const columns = position.indexOf("/");
    this.#digits = rows * columns <= 9;
    this.#listener = listener;
    root.style.setProperty("--columns", String(columns));
    root.style.setProperty("--rows", String(rows));
    root.classList.toggle("labelled", !this.#digits);
    const label = { class: "label", "aria-hidden": "true" };
    for (let column = -1; column < columns && !this.#digits; column++) {
      add(root, "span", label).textContent = column < 0 ? "" : cellName(column, 0).charAt(0);
    }
    for (let row = 0; row < rows; row++) {
      const line = add(root, "div", { role: "row" });
      if (!this.#digits) add(line, "span", label).textContent = String(row + 1);
      for (let column = 0; column < columns; column++) this.#addCell(line, column, row);
    }
    this.#cells.get(cellName((columns - 1) >> 1, (rows - 1) >> 1))?.setAttribute("tabindex", "0");
    document.addEventListener("keydown", (event) => this.#pressDigit(event));
  }

  /**
   * @param {string} cell
   * @returns {string} what the player sees it called
   */
  label(cell) {
    return this.#digits ? String([...this.#cells.keys()].indexOf(cell) + 1) : cell;
  }

  /** @param {Picture} picture */
  draw({ marks, last, line, playable, better }) {
    const open = new Set(playable);
    this.#aim("");
    for (const [cell, button] of this.#cells) {
      const mark = marks.get(cell) ?? "";
      if (button.dataset.mark !== mark) {
        button.dataset.mark = mark;
        button.textContent = !mark && this.#digits ? this.label(cell) : "";
        if (mark) add(button, "span", { class: `mark ${mark}` });
      }
      const traits = [
        button.classList.toggle("last", cell === last) && "last move",
        button.classList.toggle("line", line.includes(cell)) && "in the line",
        button.classList.toggle("better", better.includes(cell)) && "better",
      ];
      button.setAttribute("aria-label", [this.label(cell), mark.toUpperCase() || "free", ...traits.filter(Boolean)].join(", "));
      button.setAttribute("aria-disabled", String(!open.has(cell)));
    }
  }

  /**
   * @param {HTMLElement} line
   * @param {number} column
   * @param {number} row
   */
  #addCell(line, column, row) {
    const cell = cellName(column, row);
    const button = add(add(line, "div", { role: "gridcell" }), "button", { class: "cell", tabindex: "-1", "data-cell": cell });
    this.#cells.set(cell, button);
    button.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    button.addEventListener("click", () => this.#click(cell, button));
    button.addEventListener("focus", () => this.#cells.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
    button.addEventListener("keydown", (event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      this.#cells.get(cellName(column + step[0], row + step[1]))?.focus();
    });
  }

  /**
   * @param {string} cell
   * @param {HTMLElement} button
   */
  #click(cell, button) {
    const small = this.#touched && button.offsetWidth < fingertip;
    this.#touched = false;
    if (small && this.#aimed !== cell && button.getAttribute("aria-disabled") === "false") {
      this.#aim(cell);
      this.#listener.aim(cell);
    } else {
      this.#listener.choose(cell);
    }
  }

  /** @param {string} cell */
  #aim(cell) {
    this.#cells.get(this.#aimed)?.classList.remove("aimed");
    this.#cells.get(cell)?.classList.add("aimed");
    this.#aimed = cell;
  }

  /** @param {KeyboardEvent} event */
  #pressDigit(event) {
    const typing = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
    const cell = [...this.#cells.keys()][Number(event.key) - 1];
    if (this.#digits && !typing && cell) this.#listener.choose(cell);
  }
}
