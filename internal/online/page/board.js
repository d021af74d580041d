// Draws a board, and reports the cell that a finger, a mouse or the keyboard chooses.

/** @typedef {import("./api.js").Board} Picture */
/** @typedef {import("./api.js").Cell} Cell */

/** The class for each mark. */
export const markNames = ["", "x", "o"];

/** Below this many pixels a finger misses cells, so a tap aims and a second one plays. */
const fingertip = 32;

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  /** @type {HTMLElement[]} in reading order */
  #buttons = [];
  /** @type {HTMLElement | undefined} */
  #aimed;
  #touched = false;
  #picture;
  #listener;

  /**
   * @param {HTMLElement} root
   * @param {Picture} picture gives the size
   * @param {{choose: (cell: string) => void, aim: (cell: string) => void}} listener
   */
  constructor(root, picture, listener) {
    const { width, height, digits, cells } = picture;
    this.#picture = picture;
    this.#listener = listener;
    root.style.setProperty("--columns", String(width));
    root.style.setProperty("--rows", String(height));
    root.classList.toggle("labelled", !digits);
    const label = { class: "label", "aria-hidden": "true" };
    for (let column = -1; column < width && !digits; column++) add(root, "span", label).textContent = cells[column]?.name.charAt(0) ?? "";
    for (let row = 0; row < height; row++) {
      const line = add(root, "div", { role: "row" });
      if (!digits) add(line, "span", label).textContent = String(row + 1);
      cells.slice(row * width, (row + 1) * width).forEach((cell, column) => this.#addCell(line, cell.name, column, row));
    }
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
    this.#buttons.forEach((button, i) => {
      const cell = /** @type {Cell} */ (picture.cells[i]);
      const mark = markNames[cell.mark ?? 0] ?? "";
      if (button.dataset.mark !== mark) {
        button.dataset.mark = mark;
        button.textContent = mark ? "" : (cell.digit ?? "");
        if (mark) add(button, "span", { class: `mark ${mark}` });
      }
      const traits = [
        button.classList.toggle("last", Boolean(cell.last)) && "last move",
        button.classList.toggle("line", Boolean(cell.in_line)) && "in the line",
        button.classList.toggle("better", better.includes(cell.name)) && "better",
      ];
      button.setAttribute("aria-label", [cell.digit ?? cell.name, mark.toUpperCase() || "free", ...traits.filter(Boolean)].join(", "));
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
    const button = add(add(line, "div", { role: "gridcell" }), "button", { class: "cell", tabindex: "-1", "data-cell": cell });
    this.#buttons.push(button);
    button.addEventListener("pointerdown", (event) => (this.#touched = event.pointerType === "touch"));
    button.addEventListener("click", () => this.#click(cell, button));
    button.addEventListener("focus", () => this.#buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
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
    const small = this.#touched && button.offsetWidth < fingertip;
    this.#touched = false;
    if (small && this.#aimed !== button && button.getAttribute("aria-disabled") === "false") {
      this.#aim(button);
      this.#listener.aim(cell);
    } else {
      this.#listener.choose(cell);
    }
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
    const cell = this.#picture.cells.find(({ digit }) => digit === event.key);
    if (!typing && cell) this.#listener.choose(cell.name);
  }
}
