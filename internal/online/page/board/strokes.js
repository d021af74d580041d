// The lines over a board: through a win, and dotted through each threat.

import { addShape } from "../ui/dom.js";
import { markNames } from "../scene.js";

/** @typedef {import("../scene.js").Picture} Picture */

export class Strokes {
  /** @type {{ends: [number, number], kind: string}[]} */
  #lines = [];
  #grouped = false;
  #root;
  #buttons;
  #svg;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement[]} buttons of its cells, in reading order
   */
  constructor(root, buttons) {
    this.#root = root;
    this.#buttons = buttons;
    this.#svg = addShape(root, "svg", { class: "strokes", "aria-hidden": "true" });
  }

  /** @param {Picture} picture */
  draw({ strokes = [], threats = [], groups }) {
    const lines = [
      ...strokes.map((ends) => ({ ends, kind: "win" })),
      ...threats.map(({ ends, mark }) => ({ ends, kind: `threat ${markNames[mark]}` })),
    ];
    if (JSON.stringify(lines) === JSON.stringify(this.#lines)) return;
    this.#lines = lines;
    this.#grouped = Boolean(groups);
    this.#svg.replaceChildren();
    for (const { kind } of lines) addShape(this.#svg, "line", { class: kind, pathLength: 1 });
    this.place();
  }

  /** Puts each line where its cells are now. */
  place() {
    const origin = this.#root.getBoundingClientRect();
    this.#lines.forEach(({ ends }, i) => {
      ends.forEach((tile, end) => {
        const box = this.#buttons[tile - 1]?.getBoundingClientRect() ?? origin;
        const line = this.#svg.children[i];
        line?.setAttribute(`x${end + 1}`, String(box.x + box.width / 2 - origin.x));
        line?.setAttribute(`y${end + 1}`, String(box.y + box.height / 2 - origin.y));
        const thickness = this.#grouped ? box.width / 4 : Math.max(3, box.width / 12);
        line?.setAttribute("stroke-width", String(thickness));
      });
    });
  }
}
