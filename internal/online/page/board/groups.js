// Draws the groups of a board that has them: who owns each, where the next move may be, and where a
// move would send the opponent.

import { add, mayAnimate } from "../ui/dom.js";
import { addMark } from "./marks.js";
import { markNames } from "../scene.js";

/** @typedef {import("../scene.js").Picture} Picture */
/** @typedef {import("../scene.js").Cell} Cell */

/**
 * Puts an element on the board's grid, in which the labels come first and a gap parts the groups.
 * @param {HTMLElement} item
 * @param {Picture} picture
 * @param {number} column from 0, or -1 for a label
 * @param {number} row likewise
 * @param {number} [span]
 * @returns {HTMLElement} the item
 */
export function place(item, picture, column, row, span = 1) {
  const side = picture.groups?.[0]?.side ?? Infinity;
  /** @type {(i: number) => number} */
  const track = (i) => i + (picture.digits ? 1 : 2) + Math.floor(Math.max(i, 0) / side);
  item.style.gridArea = `${track(row)} / ${track(column)} / span ${span} / span ${span}`;
  return item;
}

export class Groups {
  #frames;
  /** @type {import("../scene.js").Group[]} */
  #groups = [];
  #chosen = -1;

  /**
   * @param {HTMLElement} root
   * @param {Picture} picture
   */
  constructor(root, picture) {
    root.classList.toggle("grouped", Boolean(picture.groups));
    this.#frames = (picture.groups ?? []).map(({ column, row, side }) =>
      place(add(root, "div", { class: "group", "aria-hidden": "true" }), picture, column, row, side),
    );
  }

  /**
   * @param {Picture} picture
   * @param {string[]} pointers cells that must not be covered
   */
  draw({ groups = [], cells }, pointers) {
    const active = groups.filter((group) => group.active);
    const only = active.length === 1 ? groups.findIndex((group) => group.active) : -1;
    if (groups !== this.#groups) this.#chosen = only;
    this.#groups = groups;
    this.#frames.forEach((frame, i) => {
      const { owner = 0, closed, in_line } = groups[i] ?? {};
      frame.classList.toggle("active", Boolean(groups[i]?.active) && [-1, i].includes(this.#chosen));
      frame.classList.toggle("closed", Boolean(closed));
      frame.classList.toggle("line", Boolean(in_line));
      const pointedAt = cells.some((cell) => (cell.group ?? 0) === i && pointers.includes(cell.name));
      frame.classList.toggle("uncovered", owner > 0 && pointedAt);
      if (frame.dataset.mark === markNames[owner]) return;
      frame.dataset.mark = markNames[owner];
      frame.replaceChildren();
      if (owner) addMark(frame, owner);
    });
  }

  /** @param {HTMLElement | undefined} cell that has just been played, out of which each open group's frame grows */
  sendFrom(cell) {
    if (!cell || this.#frames.length === 0 || !mayAnimate()) return;
    const from = cell.getBoundingClientRect();
    for (const frame of this.#frames.filter((each) => each.matches(".active"))) {
      const to = frame.getBoundingClientRect();
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
      frame.animate({ transform: [transform, transform, "none"] }, { duration: 520, easing: "ease-in-out" });
    }
  }

  /** @param {Cell | undefined} cell */
  showSends(cell) {
    this.#frames.forEach((frame, i) => frame.classList.toggle("target", Boolean(((cell?.sends ?? 0) >> i) & 1)));
  }

  /**
   * @param {Cell} cell
   * @returns {boolean} whether its digit plays it
   */
  takesDigits(cell) {
    return Boolean(cell.playable) && (cell.group ?? 0) === this.#chosen;
  }

  /**
   * With a free choice, a first digit chooses a group, and Escape another.
   * @param {string} key
   * @returns {boolean} whether the choice has changed
   */
  choose(key) {
    const was = this.#chosen;
    if (key === "Escape" && this.#groups.filter((group) => group.active).length > 1) this.#chosen = -1;
    else if (was < 0) this.#chosen = this.#groups.findIndex((group) => group.active && group.digit === key);
    return this.#chosen !== was;
  }

  /**
   * @param {Cell} cell
   * @returns {string | undefined} its group, for a screen reader
   */
  describe(cell) {
    const group = this.#groups[cell.group ?? 0];
    return group?.owner ? `${group.name}, won by ${markNames[group.owner]?.toUpperCase()}` : group?.name;
  }
}
